import { effect } from '../lib/effect.js';
import glsl from './edge.glsl';

export default effect({
  name: 'edge',
  description: 'Dark lines on white wherever the brightness changes, like a pencil sketch.',
  parameters: {
    width: { type: 'length', default: 1, min: 0, max: 8 },
  },
  glsl,
});

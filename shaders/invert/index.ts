import { effect } from '../lib/effect.js';
import glsl from './invert.glsl';

export default effect({
  name: 'invert',
  description: 'The negative, as in CSS.',
  parameters: {
    value: { type: 'number', default: 1, min: 0, max: 1 },
  },
  glsl,
});

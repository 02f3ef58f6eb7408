import { effect } from '../lib/effect.js';
import glsl from './emboss.glsl';

export default effect({
  name: 'emboss',
  description: 'A gray relief, as if stamped in metal.',
  parameters: {
    strength: { type: 'number', default: 5, min: -10, max: 10, open: true },
    width: { type: 'length', default: 1, min: 0, max: 8 },
  },
  glsl,
});

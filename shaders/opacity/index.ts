import { effect } from '../lib/effect.js';
import glsl from './opacity.glsl';

export default effect({
  name: 'opacity',
  description: 'Makes the picture see-through, as in CSS.',
  parameters: {
    value: { type: 'number', default: 1, min: 0, max: 1 },
  },
  glsl,
});

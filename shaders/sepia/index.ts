import { effect } from '../lib/effect.js';
import glsl from './sepia.glsl';

export default effect({
  name: 'sepia',
  description: 'The browns of an old photograph, as in CSS.',
  parameters: {
    value: { type: 'number', default: 1, min: 0, max: 1 },
  },
  glsl,
});

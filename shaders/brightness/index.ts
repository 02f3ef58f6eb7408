import { effect } from '../lib/effect.js';
import glsl from './brightness.glsl';

export default effect({
  name: 'brightness',
  description: 'Multiplies the colours, as in CSS: below 1 is darker, above 1 brighter.',
  parameters: {
    value: { type: 'number', default: 1, min: 0, max: 3, open: true },
  },
  glsl,
});

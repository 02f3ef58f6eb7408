import { effect } from '../lib/effect.js';
import glsl from './grayscale.glsl';

export default effect({
  name: 'grayscale',
  description: 'Drains the colour and keeps the luminance, as in CSS.',
  parameters: {
    value: { type: 'number', default: 1, min: 0, max: 1 },
  },
  glsl,
});

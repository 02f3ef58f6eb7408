import { effect } from '../lib/effect.js';
import glsl from './dither.glsl';

export default effect({
  name: 'dither',
  description: 'Few levels for each channel, with an ordered pattern for the tones between.',
  parameters: {
    levels: { type: 'number', default: 3, min: 2, max: 16, integer: true },
    size: { type: 'length', default: 1, min: 1, max: 8 },
  },
  glsl,
});

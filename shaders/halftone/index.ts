import { effect } from '../lib/effect.js';
import glsl from './halftone.glsl';

export default effect({
  name: 'halftone',
  description: 'Prints the picture in dots of ink, as comics and newspapers do.',
  parameters: {
    size: { type: 'length', default: 5, min: 2, max: 32 },
    angle: { type: 'angle', default: Math.PI / 4, min: -Math.PI, max: Math.PI },
    mode: { type: 'keyword', default: 'color', options: ['color', 'mono', 'cmyk'] },
  },
  glsl,
});

import { effect } from '../lib/effect.js';
import glsl from './threshold.glsl';

export default effect({
  name: 'threshold',
  description: 'Paints what is brighter than a level in one colour, and the rest in another.',
  parameters: {
    level: { type: 'number', default: 0.5, min: 0.1, max: 0.9, limits: [0, 1] },
    softness: { type: 'number', default: 0.04, min: 0, max: 1 },
    dark: { type: 'color', default: 'black' },
    light: { type: 'color', default: 'white' },
  },
  glsl,
});

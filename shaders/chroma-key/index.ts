import { effect } from '../lib/effect.js';
import glsl from './chroma-key.glsl';

export default effect({
  name: 'chroma-key',
  description:
    'Makes one colour transparent, such as a green screen, and takes its tinge off the edges.',
  parameters: {
    color: { type: 'color', default: 'lime' },
    tolerance: { type: 'number', default: 0.25, min: 0, max: 0.5, limits: [0, 1] },
    softness: { type: 'number', default: 0.15, min: 0, max: 0.5, limits: [0, 1] },
    spill: { type: 'number', default: 1, min: 0, max: 1 },
  },
  glsl,
});

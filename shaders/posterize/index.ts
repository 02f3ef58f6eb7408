import { effect } from '../lib/effect.js';
import glsl from './posterize.glsl';

export default effect({
  name: 'posterize',
  description: 'Rounds each channel to a few levels, for flat areas of colour.',
  parameters: {
    levels: { type: 'number', default: 5, min: 2, max: 32, integer: true },
  },
  glsl,
});

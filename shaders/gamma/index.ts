import { effect } from '../lib/effect.js';
import glsl from './gamma.glsl';

export default effect({
  name: 'gamma',
  description: 'Lightens the middle tones above 1 and darkens them below, keeping black and white.',
  parameters: {
    value: { type: 'number', default: 1.6, min: 0.25, max: 4, limits: [0.1, 5] },
  },
  glsl,
  ownAmount: true,
  uniforms: ({ value, amount }) => ({ power: value ** -amount }),
});

import { effect } from '../lib/effect.js';
import { SEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './petrify.glsl';

export default effect({
  name: 'petrify',
  description: 'Turned to stone: carved, grainy and cracked.',
  parameters: {
    cracks: { type: 'number', default: 0.5, min: 0, max: 1 },
    grain: { type: 'number', default: 0.5, min: 0, max: 1 },
    seed: SEED,
  },
  glsl,
  libs: [noise],
});

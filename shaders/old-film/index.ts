import { effect } from '../lib/effect.js';
import { phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './old-film.glsl';

export default effect({
  name: 'old-film',
  description: 'A worn reel: sepia, grain, scratches, dust and dark corners.',
  parameters: {
    sepia: { type: 'number', default: 0.9, min: 0, max: 1 },
    grain: { type: 'number', default: 0.4, min: 0, max: 1 },
    scratches: { type: 'number', default: 0.5, min: 0, max: 1 },
    speed: SPEED,
    seed: SEED,
  },
  glsl,
  libs: [noise],
  animated: true,
  uniforms: ({ speed }, stage) => ({ tick: Math.floor(phase(stage, speed * 12, 256)) }),
});

import { effect } from '../lib/effect.js';
import { aspect } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './melt.glsl';

export default effect({
  name: 'melt',
  description: 'Sags and runs like wax into a puddle, which dries up.',
  parameters: {
    progress: PROGRESS,
    // The width of the runs.
    size: { type: 'number', default: 0.07, min: 0.02, max: 0.5 },
    // How far the puddle spreads.
    strength: { type: 'number', default: 0.5, min: 0, max: 1 },
    seed: SEED,
  },
  glsl,
  libs: [noise],
  ownAmount: true,
  idle: ({ progress }) => !progress,
  uniforms: ({ progress, size, amount }, stage) => ({
    progress: progress * amount,
    runs: aspect(stage)[0] / size,
    floor: (stage.input.y + stage.input.height) / stage.frame.height,
  }),
  grow({ progress, strength, amount }, { input, density }) {
    const reach = (progress * amount * strength * input.width) / density;
    return [0, reach, 0, reach];
  },
});

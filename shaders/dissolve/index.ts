import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './dissolve.glsl';

export default effect({
  name: 'dissolve',
  description: 'Burns away in patches, behind a glowing edge.',
  parameters: {
    progress: PROGRESS,
    color: { type: 'color', default: '#ff7a1a' },
    // Of the edge, as a share of the whole burn.
    width: { type: 'number', default: 0.12, min: 0, max: 0.5 },
    // Of the patches.
    size: { type: 'number', default: 0.22, min: 0.01, max: 1 },
    seed: SEED,
  },
  glsl,
  libs: [noise],
  ownAmount: true,
  idle: ({ progress }) => !progress,
  uniforms({ progress, width, size, amount }, stage) {
    // About what the noise changes by from one pixel to the next.
    const soft = stage.pixelated ? 1e-4 : Math.min(1 / (size * side(stage) * stage.density), 0.1);
    const gone = progress * amount;
    // The edge and its scorch start out of sight, and arrive quickly.
    const front = gone * (1 + soft) - soft - 2 * width * (1 - gone) ** 8;
    return { scale: aspect(stage).map((sides) => sides / size), soft, front };
  },
});

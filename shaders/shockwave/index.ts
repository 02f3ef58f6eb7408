import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { aspect, CENTER, farthest, side } from '../lib/frame.js';
import { PROGRESS } from '../lib/motion.js';
import glsl from './shockwave.glsl';

export default effect({
  name: 'shockwave',
  description: 'One ring of pressure spreads from a point, bends the picture and dies out.',
  parameters: {
    progress: PROGRESS,
    strength: { type: 'number', default: 0.035, min: 0, max: 0.2 },
    width: { type: 'number', default: 0.35, min: 0.05, max: 1 },
    x: CENTER,
    y: CENTER,
    edge: EDGE,
  },
  glsl,
  ownAmount: true,
  idle: ({ progress, strength, amount }) => !strength || [0, 1].includes(progress * amount),
  uniforms({ progress, strength, x, y, amount }, stage) {
    const gone = progress * amount;
    const alive = Math.min(8 * gone, 1) * (1 - gone ** 3);
    return {
      aspect: aspect(stage),
      radius: gone * farthest(stage, x, y),
      strength: strength * alive,
    };
  },
  grow: ({ strength, edge }, stage) => (edge === 'fade' ? strength * side(stage) : undefined),
});

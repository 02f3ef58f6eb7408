import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { farthest, side } from '../lib/frame.js';
import { phase, SEED, SPEED, TURN } from '../lib/motion.js';
import glsl from './shake.glsl';

export default effect({
  name: 'shake',
  description: 'Rattles the picture: an impact, when played once.',
  parameters: {
    amplitude: { type: 'length', default: 4, min: 0, max: 32 },
    speed: SPEED,
    // How far it rocks.
    angle: { type: 'angle', default: 0, min: 0, max: 0.5 },
    seed: SEED,
    edge: EDGE,
  },
  animated: true,
  glsl,
  ownAmount: true,
  idle: ({ amplitude, angle }) => !amplitude && !angle,
  uniforms({ amplitude, speed, angle, seed, amount }, stage) {
    const time = phase(stage, speed, TURN) + seed * 0.618;
    // Whole-numbered rates loop together, and unrelated ones hide the pattern. A clock stopped at 0 leaves it in place.
    const rattle = (fast: number, slow: number): number =>
      amount * (0.7 * Math.sin(fast * time) + 0.3 * Math.sin(slow * time));
    return {
      offset: [amplitude * rattle(67, 29), 0.6 * amplitude * rattle(53, 83)],
      angle: angle * rattle(47, 31),
    };
  },
  grow: ({ amplitude, angle, edge, amount }, stage) =>
    edge === 'fade'
      ? amount * (amplitude + Math.min(angle, 1) * farthest(stage) * side(stage))
      : undefined,
});

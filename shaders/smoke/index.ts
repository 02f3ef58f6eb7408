import { SEED, SPEED } from '../lib/motion.js';
import {
  countParameter,
  lifeClock,
  meanSide,
  particleEffect,
  travel,
  UPWARD,
} from '../lib/particles.js';
import { paintBehind } from '../lib/shape.js';
import paint from './paint.glsl';
import place from './place.glsl';

const LIFE_SECONDS = 3.2;

/** How far a puff strays to either side, as a share of its distance. */
const SWAY = 0.15;

export default particleEffect({
  name: 'smoke',
  description: 'Smoke billows up from behind the shape, and thins out.',
  parameters: {
    count: countParameter(30, 200),
    // The width that a puff swells to. Unlike a spark's, it keeps pace with the frame.
    size: { type: 'number', default: 0.6, min: 0.05, max: 1.5 },
    color: { type: 'color', default: '#8b8896' },
    speed: SPEED,
    distance: { type: 'number', default: 0.6, min: 0, max: 2 },
    angle: UPWARD,
    seed: SEED,
  },
  animated: true,
  place,
  paint,
  backdrop: null,
  finish: paintBehind,
  uniforms: ({ speed }, stage) => ({ clock: lifeClock(stage, speed, LIFE_SECONDS), sway: SWAY }),
  grow({ size, distance, angle }, stage) {
    const side = meanSide(stage);
    return travel(angle, distance * side, (SWAY * distance + size / 2) * side);
  },
});

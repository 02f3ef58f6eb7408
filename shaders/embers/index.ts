import { SEED, SPEED } from '../lib/motion.js';
import {
  countParameter,
  lifeClock,
  meanSide,
  particleEffect,
  particleWidth,
  travel,
  UPWARD,
} from '../lib/particles.js';
import paint from './paint.glsl';
import place from './place.glsl';

const LIFE_SECONDS = 1.7;

/** How far a spark strays to either side, as a share of its distance. */
const SWAY = 0.3;

/** Half the length of the longest spark with its glow, in widths. */
const REACH = 2.4;

export default particleEffect({
  name: 'embers',
  description: 'Glowing sparks rise from the shape, swirl and cool.',
  parameters: {
    count: countParameter(40, 400),
    // The width of the largest spark.
    size: { type: 'number', default: 0.065, min: 0.01, max: 0.25 },
    color: { type: 'color', default: '#ff6a14' },
    speed: SPEED,
    distance: { type: 'number', default: 0.75, min: 0, max: 2 },
    angle: UPWARD,
    seed: SEED,
  },
  animated: true,
  place,
  paint,
  uniforms: ({ size, speed }, stage) => ({
    width: particleWidth(stage, size),
    clock: lifeClock(stage, speed, LIFE_SECONDS),
    sway: SWAY,
    reach: REACH,
  }),
  grow({ size, distance, angle }, stage) {
    const flight = distance * meanSide(stage);
    return travel(angle, flight, SWAY * flight + REACH * particleWidth(stage, size));
  },
});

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

const LIFE_SECONDS = 2.6;

/** How far a bubble strays to either side, as a share of its distance. */
const SWAY = 0.2;

/** The radius of the largest bubble as it pops, in widths. */
const REACH = 0.75;

export default particleEffect({
  name: 'bubbles',
  description: 'Bubbles swell from the shape, wobble upward and pop.',
  parameters: {
    count: countParameter(12, 200),
    // The width of the largest bubble.
    size: { type: 'number', default: 0.28, min: 0.03, max: 1 },
    color: { type: 'color', default: '#4db8ff' },
    speed: SPEED,
    distance: { type: 'number', default: 0.7, min: 0, max: 2 },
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
  }),
  grow({ size, distance, angle }, stage) {
    const flight = distance * meanSide(stage);
    return travel(angle, flight, SWAY * flight + REACH * particleWidth(stage, size));
  },
});

import { direction } from '../lib/frame.js';
import { SEED, SPEED } from '../lib/motion.js';
import {
  countParameter,
  lifeClock,
  meanSide,
  particleEffect,
  particleWidth,
} from '../lib/particles.js';
import paint from './paint.glsl';
import place from './place.glsl';

/** How long a flake takes to fall one mean side, and to sway to and fro. */
const FALL_SECONDS = 3.6;
const SWAY_SECONDS = 3;

/** In lengths: room for a flake that is drawn larger than it is. */
const LEAST_MARGIN = 4;

export default particleEffect({
  name: 'snow',
  description: 'Snow falls over the frame. Fast and long, it is rain.',
  parameters: {
    count: countParameter(80, 1000),
    // The width of the nearest flakes.
    size: { type: 'number', default: 0.07, min: 0.005, max: 0.3 },
    color: { type: 'color', default: 'white' },
    speed: { ...SPEED, min: -10, max: 10 },
    // Of the streak that a flake leaves.
    length: { type: 'number', default: 0, min: 0, max: 1 },
    angle: { type: 'angle', default: (100 * Math.PI) / 180, min: -Math.PI, max: Math.PI },
    seed: SEED,
  },
  animated: true,
  place,
  paint,
  uniforms({ size, speed, length, angle }, stage) {
    // Flakes wrap around in a field so much larger than the frame that they do it unseen.
    const { frame, density } = stage;
    const [width, streak] = [particleWidth(stage, size), particleWidth(stage, length)];
    const margin = 2 * width + streak + LEAST_MARGIN;
    const field = [frame.width / density + margin, frame.height / density + margin];
    const laps = direction(angle).map((share, axis) =>
      lifeClock(stage, (speed * share * meanSide(stage)) / field[axis], FALL_SECONDS),
    );
    return { width, streak, field, laps, clock: lifeClock(stage, speed, SWAY_SECONDS) };
  },
});

import { SEED, SPEED } from '../lib/motion.js';
import {
  countParameter,
  lifeClock,
  particleEffect,
  particleWidth,
  travel,
} from '../lib/particles.js';
import paint from './paint.glsl';
import place from './place.glsl';

const LIFE_SECONDS = 1.2;

export default particleEffect({
  name: 'sparkles',
  description: 'Stars twinkle on the bright parts, as on treasure.',
  parameters: {
    count: countParameter(9, 100),
    // The width of the largest star.
    size: { type: 'number', default: 0.6, min: 0.05, max: 1.5 },
    color: { type: 'color', default: '#ffc93d' },
    speed: SPEED,
    seed: SEED,
  },
  animated: true,
  place,
  paint,
  uniforms: ({ size, speed }, stage) => ({
    width: particleWidth(stage, size),
    clock: lifeClock(stage, speed, LIFE_SECONDS),
  }),
  grow: ({ size }, stage) => travel(0, 0, particleWidth(stage, size) / 2),
});

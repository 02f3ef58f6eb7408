import { SEED, SPEED } from '../lib/motion.js';
import { countParameter, lifeClock, particleEffect } from '../lib/particles.js';
import {
  lacksImage,
  SPRITE_PARAMETERS,
  spriteReach,
  spriteShaders,
  spriteUniforms,
} from '../lib/sprites.js';
import place from './place.glsl';

const LIFE_SECONDS = 1.8;
const DRAG = 1;

const { image, ...flight } = SPRITE_PARAMETERS;

export default particleEffect({
  name: 'emit',
  description: 'Your own image, or small copies of the picture, keeps coming from the shape.',
  parameters: {
    image,
    count: countParameter(10, 200),
    ...flight,
    spread: { ...flight.spread, default: Math.PI / 3 },
    speed: SPEED,
    seed: SEED,
  },
  animated: true,
  ...spriteShaders(place),
  idle: lacksImage,
  uniforms: (values, stage) => ({
    ...spriteUniforms(values, stage, DRAG),
    clock: lifeClock(stage, values.speed, LIFE_SECONDS),
  }),
  grow: (values, stage) => spriteReach(values, stage, DRAG),
});

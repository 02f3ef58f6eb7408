import { corners, side } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import { countParameter, particleEffect, POINT } from '../lib/particles.js';
import {
  lacksImage,
  SPRITE_PARAMETERS,
  spriteReach,
  spriteShaders,
  spriteUniforms,
} from '../lib/sprites.js';
import place from './place.glsl';

const DRAG = 4;

const { image, ...flight } = SPRITE_PARAMETERS;

export default particleEffect({
  name: 'burst',
  description: 'Your own image, or small copies of the picture, bursts from a point and is gone.',
  parameters: {
    progress: PROGRESS,
    image,
    count: countParameter(18, 200),
    ...flight,
    distance: { ...flight.distance, default: 0.9 },
    gravity: { ...flight.gravity, default: 0.4 },
    spin: { ...flight.spin, default: 0.5 },
    x: POINT,
    y: POINT,
    seed: SEED,
  },
  ...spriteShaders(place),
  idle: (values, stage) =>
    values.progress === 0 || values.progress === 1 || lacksImage(values, stage),
  uniforms: (values, stage) => spriteUniforms(values, stage, DRAG),
  grow(values, stage) {
    const [[left, top], , , [right, bottom]] = corners(stage, values.x, values.y);
    const reach = spriteReach(values, stage, DRAG);
    const past = (length: number, room: number): number => length - room * side(stage);
    return [
      past(reach[0], -top),
      past(reach[1], right),
      past(reach[2], bottom),
      past(reach[3], -left),
    ];
  },
});

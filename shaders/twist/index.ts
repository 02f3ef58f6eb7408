import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { aspect, CENTER, farthest, overhang } from '../lib/frame.js';
import glsl from './twist.glsl';

export default effect({
  name: 'twist',
  description: 'Swirls the picture around a point, most at the middle.',
  parameters: {
    angle: { type: 'angle', default: 2, min: -12, max: 12 },
    radius: { type: 'number', default: 0.5, min: 0.05, max: 2 },
    x: CENTER,
    y: CENTER,
    edge: EDGE,
  },
  glsl,
  idle: ({ angle }) => !angle,
  uniforms: (_, stage) => ({ aspect: aspect(stage) }),
  grow: ({ radius, x, y, edge }, stage) =>
    edge === 'fade' ? overhang(stage, x, y, Math.min(radius, farthest(stage, x, y))) : undefined,
});

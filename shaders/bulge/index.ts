import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { aspect, CENTER, overhang } from '../lib/frame.js';
import glsl from './bulge.glsl';

export default effect({
  name: 'bulge',
  description: 'Swells the picture around a point like a lens or, below 0, pinches it.',
  parameters: {
    strength: { type: 'number', default: 0.5, min: -1, max: 1 },
    radius: { type: 'number', default: 0.5, min: 0.05, max: 2 },
    x: CENTER,
    y: CENTER,
    edge: EDGE,
  },
  glsl,
  idle: ({ strength }) => !strength,
  uniforms: (_, stage) => ({ aspect: aspect(stage) }),
  grow: ({ radius, x, y, edge }, stage) =>
    edge === 'fade' ? overhang(stage, x, y, radius) : undefined,
});

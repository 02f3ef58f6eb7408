import { effect } from '../lib/effect.js';
import { TURN } from '../lib/motion.js';
import ramp from '../lib/ramp.glsl';
import { isText } from '../lib/text-tone.js';
import glsl from './gradient.glsl';

export default effect({
  name: 'gradient',
  description: 'Lays a gradient over the picture, with the shapes and angles of CSS gradients.',
  parameters: {
    colors: { type: 'list', colors: true, size: 16, default: '#ffb800 #ff2e83 #3d3dff' },
    angle: { type: 'angle', default: Math.PI, min: 0, max: TURN },
    shape: { type: 'keyword', default: 'linear', options: ['linear', 'radial', 'conic'] },
    mode: { type: 'keyword', default: 'colorize', options: ['colorize', 'normal', 'multiply'] },
  },
  glsl: ramp + glsl,
  idle: ({ colors }) => !colors.length,
  uniforms: ({ colors }, stage) => ({
    count: colors.length / 4,
    text: isText(stage),
    tone: stage.textLuma ?? 0,
  }),
});

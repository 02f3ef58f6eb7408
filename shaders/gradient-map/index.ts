import { effect } from '../lib/effect.js';
import ramp from '../lib/ramp.glsl';
import glsl from './gradient-map.glsl';

export default effect({
  name: 'gradient-map',
  description: 'Repaints the picture by its brightness, with colours from dark to light.',
  parameters: {
    colors: {
      type: 'list',
      colors: true,
      size: 16,
      default: '#140b34 #84206b #e55c30 #f6d746 #fffbe0',
    },
  },
  glsl: ramp + glsl,
  idle: ({ colors }) => !colors.length,
  uniforms: ({ colors }) => ({ count: colors.length / 4 }),
});

import { effect } from '../lib/effect.js';
import glsl from './frost.glsl';

export default effect({
  name: 'frost',
  description: 'The picture seen through ribbed, frosted glass.',
  parameters: {
    strength: { type: 'number', default: 0.02, min: 0, max: 0.1, open: true },
  },
  glsl,
  idle: ({ strength }) => !strength,
});

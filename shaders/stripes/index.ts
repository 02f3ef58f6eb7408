import { effect } from '../lib/effect.js';
import { darkText } from '../lib/text-tone.js';
import glsl from './stripes.glsl';

export default effect({
  name: 'stripes',
  description: 'Horizontal bands in seven colours.',
  parameters: {
    size: { type: 'length', default: 3, min: 0.25, max: 32 },
  },
  glsl,
  uniforms: (_, stage) => ({ dark: darkText(stage) }),
});

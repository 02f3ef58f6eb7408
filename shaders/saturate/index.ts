import { effect } from '../lib/effect.js';
import glsl from './saturate.glsl';

export default effect({
  name: 'saturate',
  description: 'Makes the colours duller or more vivid, as in CSS.',
  parameters: {
    value: { type: 'number', default: 1, min: 0, max: 3, open: true },
  },
  glsl,
});

import { effect } from '../lib/effect.js';
import glsl from './contrast.glsl';

export default effect({
  name: 'contrast',
  description: 'Pulls the colours toward middle gray or pushes them from it, as in CSS.',
  parameters: {
    value: { type: 'number', default: 1, min: 0, max: 3, open: true },
  },
  glsl,
});

import { effect } from '../lib/effect.js';
import glsl from './ascii.glsl';

export default effect({
  name: 'ascii',
  description:
    'Writes the picture in characters, as on a terminal. A transparent colour keeps its own.',
  parameters: {
    size: { type: 'length', default: 6, min: 6, max: 36 },
    color: { type: 'color', default: 'transparent' },
    background: { type: 'color', default: '#0b0d14' },
    // How much of the picture itself shows behind the characters.
    underlay: { type: 'number', default: 0.3, min: 0, max: 1 },
  },
  glsl,
});

import { effect } from '../lib/effect.js';
import { darkText } from '../lib/text-tone.js';
import glsl from './tint.glsl';

export default effect({
  name: 'tint',
  description: 'Blends a colour into the picture, by one of the blend modes of CSS.',
  parameters: {
    color: { type: 'color', default: '#ffc48c' },
    mode: {
      type: 'keyword',
      default: 'auto',
      options: [
        'multiply',
        'screen',
        'overlay',
        'hard-light',
        'darken',
        'lighten',
        'difference',
        'add',
        'normal',
        'color',
        // As `multiply`, but it colours dark text too.
        'auto',
      ],
    },
  },
  glsl,
  uniforms: (_, stage) => ({ dark: darkText(stage) }),
});

import blendMode from '../lib/blend-mode.glsl';
import { BLEND_MODE } from '../lib/blend-modes.js';
import { effect } from '../lib/effect.js';
import { darkText } from '../lib/text-tone.js';
import glsl from './tint.glsl';

export default effect({
  name: 'tint',
  description: 'Blends a colour into the picture, by one of the blend modes of CSS.',
  parameters: {
    color: { type: 'color', default: '#ffc48c' },
    // `auto` is as `multiply`, but it colours dark text too.
    mode: { type: 'keyword', default: 'auto', options: [...BLEND_MODE.options, 'auto'] },
  },
  glsl,
  libs: [blendMode],
  uniforms: (_, stage) => ({ dark: darkText(stage) }),
});

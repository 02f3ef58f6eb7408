import { effect } from '../lib/effect.js';
import glsl from './mask.glsl';

export default effect({
  name: 'mask',
  description: 'Shows the picture only where an image is opaque, or where it is bright.',
  parameters: {
    image: { type: 'image', default: '', data: 'premultiplied' },
    mode: { type: 'keyword', default: 'alpha', options: ['alpha', 'luminance'] },
    invert: { type: 'boolean', default: false },
  },
  glsl,
  idle: (_, stage) => !stage.imageSize('image'),
});

import { effect } from '../lib/effect.js';
import glsl from './lut.glsl';

export default effect({
  name: 'lut',
  description: 'Grades the colours by a lookup image: a strip or grid of slices, or a Hald image.',
  parameters: {
    image: { type: 'image', default: '', data: 'straight' },
    layout: { type: 'keyword', default: 'slices', options: ['slices', 'flipped', 'hald'] },
  },
  glsl,
  idle: (_, stage) => !stage.imageSize('image'),
  uniforms(_, stage) {
    const size = stage.imageSize('image')!;
    const levels = Math.round(Math.cbrt(size[0] * size[1]));
    if (levels ** 3 !== size[0] * size[1] || size[0] % levels) {
      throw new Error(
        `The image of "lut" is ${size.join(' × ')}, which is no colour cube. Use one such as 256 × 16 or 512 × 512.`,
      );
    }
    return { size, levels };
  },
});

import { effect } from '../lib/effect.js';
import glsl from './color-matrix.glsl';

export default effect({
  name: 'color-matrix',
  description:
    'Mixes the channels by 4 rows of 5 numbers, as feColorMatrix does in SVG with color-interpolation-filters="sRGB".',
  parameters: {
    matrix: { type: 'list', default: '', size: 20 },
  },
  glsl,
  idle({ matrix: { length } }) {
    if (length % 20)
      throw new Error(
        `The matrix of "color-matrix" has ${length} numbers. Give it 20: 4 rows of 5.`,
      );
    return !length;
  },
});

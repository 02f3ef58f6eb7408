import { effect } from '../lib/effect.js';
import glsl from './convolve.glsl';

export default effect({
  name: 'convolve',
  description:
    'Weighs each pixel and its neighbours by a square kernel of up to 7 × 7, written row by row. Alpha is kept.',
  parameters: {
    kernel: { type: 'list', default: '', size: 49 },
    // 0 stands for the kernel's sum, or for 1 where that is 0.
    divisor: { type: 'number', default: 0, min: 0, max: 2, limits: [-Infinity, Infinity] },
    bias: { type: 'number', default: 0, min: -0.5, max: 0.5, limits: [-1, 1] },
    // How far apart the neighbours are.
    width: { type: 'length', default: 1, min: 0, max: 8 },
  },
  glsl,
  idle: ({ kernel }) => !kernel.length,
  uniforms({ kernel, divisor, width }) {
    const side = Math.sqrt(kernel.length);
    if (!Number.isInteger(side)) {
      throw new Error(
        `The kernel of convolve() has ${kernel.length} numbers. It must be square, such as 9, 25 or 49.`,
      );
    }
    // Weights such as 0.1, 0.2 and -0.3 sum to 0 only once rounded.
    const sum = Number(kernel.reduce((soFar, weight) => soFar + weight).toFixed(9));
    const total = divisor || sum || 1;
    const offset = (index: number): number => (index - (side - 1) / 2) * width;
    const taps = kernel.flatMap((weight, i) =>
      weight ? [offset(i % side), offset(Math.floor(i / side)), weight / total] : [],
    );
    return { taps, count: taps.length / 3 };
  },
});

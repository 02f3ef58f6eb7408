import { expect } from 'chai';
import '../../entries/index.js';
import { drawn, sprite } from '../support/page.js';
import { expectPixels, opaque, soft } from '../support/pixels.js';
import * as cpu from './formulas.js';
import { bilinear, clear, expectChain, layerOf, paint, weigh } from './layers.js';

/** For opaque pictures: the weighted sum of the neighbours, laid out as the kernel is written. */
const convolve =
  (kernel: number[][], divisor: number, bias = 0, width = 1) =>
  (layer) =>
    paint(layer, (x, y) => {
      const offset = (index: number) => (index - (kernel.length - 1) / 2) * width * layer.density;
      const sum = weigh(
        kernel.flatMap((row, j) =>
          row.map((weight, i) => [weight / divisor, bilinear(layer, x + offset(i), y + offset(j))]),
        ),
      );
      return [sum[0] + bias, sum[1] + bias, sum[2] + bias, 1];
    });

const square = (side: number, weight) =>
  Array.from({ length: side }, (_, j) => Array.from({ length: side }, (_, i) => weight(i, j)));

describe('convolve', () => {
  for (const [name, kernel, more, ...expected] of [
    [
      'reads the top left for the first weight',
      [
        [1, 0, 0],
        [0, 0, 0],
        [0, 0, 0],
      ],
      '',
      1,
    ],
    [
      'divides by the sum',
      [
        [1, 2, 0],
        [0, 4, -1],
        [3, 0, 1],
      ],
      '',
      10,
    ],
    [
      'divides by 1 where the sum is 0, and adds the bias',
      [
        [0.1, 0.2, 0],
        [0, 0, 0],
        [0, 0, -0.3],
      ],
      ', bias: 0.5',
      1,
      0.5,
    ],
    [
      'takes a divisor and a width',
      [
        [1, 2, 0],
        [0, 4, -1],
        [3, 0, 1],
      ],
      ', divisor: 14, width: 2.5',
      14,
      0,
      2.5,
    ],
    [
      'takes 2 × 2',
      [
        [1, 2],
        [3, 4],
      ],
      '',
      10,
    ],
    ['takes 5 × 5', square(5, (i, j) => i + 2 * j), '', 150],
    ['takes 7 × 7', square(7, (i) => i + 1), '', 196],
  ]) {
    it(name, () =>
      expectChain(
        opaque(),
        `convolve(${kernel.flat().join(' ')}${more})`,
        [convolve(kernel, ...expected)],
        2,
      ),
    );
  }

  it('measures in lengths at density 2', () =>
    expectChain(
      opaque(38, 30),
      'convolve(0 0 1 0 0 0 0 0 0)',
      [
        convolve(
          [
            [0, 0, 1],
            [0, 0, 0],
            [0, 0, 0],
          ],
          1,
        ),
      ],
      1,
      2,
    ));

  it('keeps alpha under a kernel that sums to 0', () =>
    expectChain(
      soft(),
      'convolve(0, bias: 1)',
      [(layer) => paint(layer, (x, y) => Array(4).fill(clear(layer, x, y)[3]))],
      1,
    ));

  it('does nothing without a kernel', () => expectChain(soft(), 'convolve', [], 1));

  it('names a kernel that is not square, and the rest of the chain draws', async () => {
    const element = sprite({ src: opaque().url, effect: 'convolve(1 2 1) gray' });
    expectPixels(await drawn(element), cpu.gray(layerOf(opaque())), 2);
    expect(element.error.message).to.match(/3 numbers.*9, 25 or 49/);
  });
});

describe('sharpen', () => {
  const unsharp = (strength: number, radius: number) => (layer) => {
    const blurred = cpu.blur(radius, 'clamp')(layer);
    return paint(layer, (x, y) =>
      weigh([
        [1 + strength, clear(layer, x, y)],
        [-strength, clear(blurred, x, y)],
      ]),
    );
  };

  for (const [chain, strength, radius] of [
    ['sharpen', 1, 1],
    ['sharpen(0.7 4)', 0.7, 4],
    ['sharpen(4 2 0.5)', 2, 2],
  ]) {
    it(`${chain} is an unsharp mask`, () =>
      expectChain(opaque(), chain, [unsharp(strength, radius)], 4));
  }
});

import { expect } from 'chai';
import '../../entries/index.js';
import { draw, placed, sprite } from '../support/page.js';
import {
  at,
  bytesAt,
  expectPixels,
  opaque,
  picture,
  soft,
  solid,
  toBlob,
} from '../support/pixels.js';
import { graded, luma } from './grades.js';

const mix = (a, b, t) => a.map((value, c) => value + (b[c] - value) * t);

/** Checks a chain on an opaque picture and a soft one. `near` marks colours at a step, where rounding may go either way. */
async function check(effect, grade, tolerance = 2, near?) {
  for (const source of [opaque(), soft()]) {
    const skip =
      near && ((x, y) => near(at(source, x, y).map((channel) => channel / at(source, x, y)[3])));
    expectPixels(await draw({ src: source.url, effect }), graded(source, grade), tolerance, skip);
  }
}

/** Expects that the chain is refused with this message, and that the rest of it draws. */
async function refused(effect, message) {
  const element = sprite({ src: solid([1, 0, 0, 1]).url, effect: `${effect} invert` });
  expect(bytesAt(await placed(element), 2, 2)).to.eql([0, 255, 255, 255]);
  expect(element.error.message).to.match(message);
}

describe('gamma', () => {
  it('raises straight colour to 1 / value', () =>
    check('gamma(2.2)', (rgb) => rgb.map((c) => c ** (1 / 2.2))));
  it('scales its exponent by amount', () =>
    check('gamma(0.25 0.5)', (rgb) => rgb.map((c) => c ** 2)));
});

describe('color-matrix', () => {
  it('multiplies straight colour by rows of five', () => {
    const rows = [
      [0.2, 0.9, -0.3, 0, 0.1],
      [1, 0, 0, -0.2, 0],
      [0, 0.4, 0.4, 0, -0.1],
      [-0.3, 0, 0, 0.9, 0],
    ];
    return check(`color-matrix(${rows.flat().join(' ')})`, (rgb, a) =>
      rows.map((row) => [...rgb, a, 1].reduce((sum, c, i) => sum + c * row[i], 0)),
    );
  });
  it('refuses another count of numbers', () =>
    refused('color-matrix(1 0 0 1)', /has 4 numbers.*20/));
});

describe('lut', () => {
  const grade = ([r, g, b]) => [0.7 * g + 0.3 * r * b, 1 - b, r * (1 - 0.5 * g)];
  const slices = (levels, columns, flip = false) =>
    picture(levels * columns, (levels * levels) / columns, (x, y) => {
      const cell = [
        x % levels,
        flip ? levels - 1 - (y % levels) : y % levels,
        Math.floor(x / levels) + columns * Math.floor(y / levels),
      ];
      return [...grade(cell.map((level) => level / (levels - 1))), 1];
    });
  const hald = () =>
    picture(64, 64, (x, y) => [
      ...grade([0, 4, 8].map((shift) => (((y * 64 + x) >> shift) & 15) / 15)),
      1,
    ]);

  for (const [name, image, layout] of [
    ['a strip', () => slices(16, 16), ''],
    ['a strip of an odd size', () => slices(33, 33), ''],
    ['an upright strip', () => slices(8, 1), ''],
    ['a square grid', () => slices(16, 4), ''],
    ['a grid of 512 × 512', () => slices(64, 8), ''],
    ['a strip whose green runs up', () => slices(16, 16, true), 'flipped'],
    ['a Hald image', hald, 'hald'],
  ]) {
    it(`reads ${name}`, async () =>
      check(`lut(url(${URL.createObjectURL(await toBlob(image()))}) ${layout})`, grade));
  }

  it('refuses an image that is no cube', () =>
    refused(`lut(url(${solid([1, 1, 1, 1], 10, 7).url}))`, /10 × 7.*256 × 16/));
});

describe('gradient-map', () => {
  it('maps luma along its colours', () =>
    check('gradient-map(blue red yellow)', (rgb) => {
      const t = luma(rgb) * 2;
      return t < 1 ? mix([0, 0, 1], [1, 0, 0], t) : mix([1, 0, 0], [1, 1, 0], t - 1);
    }));
  it('takes alpha from its colours', () =>
    check('gradient-map(transparent red)', (rgb, a) => [1, 0, 0, a * luma(rgb)]));
});

describe('posterize', () => {
  it('rounds straight colour to levels', () =>
    check(
      'posterize(4)',
      (rgb) => rgb.map((c) => Math.round(c * 3) / 3),
      1,
      (rgb) => rgb.some((c) => Math.abs(((c * 3) % 1) - 0.5) < 0.03),
    ));
});

describe('threshold', () => {
  it('cuts at a luma', () =>
    check(
      'threshold(0.4 0 navy yellow)',
      (rgb) => (luma(rgb) > 0.4 ? [1, 1, 0] : [0, 0, 128 / 255]),
      1,
      (rgb) => Math.abs(luma(rgb) - 0.4) < 0.01,
    ));
  it('ramps over its softness', () =>
    check('threshold(0.5 0.5)', (rgb) => Array(3).fill(luma(rgb) * 2 - 0.5)));
});

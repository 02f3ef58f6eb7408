import { expect } from 'chai';
import '../../entries/index.js';
import { sprite } from '../support/page.js';
import { opaque, picture, soft } from '../support/pixels.js';
import { count } from '../support/spy.js';
import * as cpu from './formulas.js';
import { clear, expectChain, render } from './layers.js';

const level = (on: unknown) => (on ? [1, 1, 1, 1] : [0, 0, 0, 1]);

/** Periods that alias when a picture is halved once, twice and three times. */
const fineStripes = picture(91, 75, (x, y) => [x % 2, +(x % 5 < 2), +((x + y) % 9 < 4), 1]);
/** Rings that get finer outward, through every period down to 2 px. */
const rings = picture(111, 41, (x, y) => level(Math.sin((x * x + y * y) / 72) > 0));
/** Squares about 2σ wide, for several σ: the sharpest peaks that a blur leaves. */
const squares = picture(97, 61, (x, y) =>
  level(
    [
      [4, 7],
      [20, 18],
      [50, 43],
    ].some(([from, size]) => x >= from && x < from + size && y >= 9 && y < 9 + size),
  ),
);

// Either side of each change of scale, at 3, 9, 21 and 45.
const RADII = [0.3, 0.7, 1, 2, 2.9, 3, 4.5, 8.9, 9, 14, 20.9, 21, 45];

describe('blur', () => {
  for (const radius of RADII) {
    it(`is a Gaussian of σ ${radius}`, async () => {
      for (const source of [opaque(), soft(), fineStripes, rings, squares]) {
        await expectChain(source, `blur(${radius})`, [cpu.blur(radius)], 3);
      }
    });

    it(`keeps its box and solid edges at σ ${radius} with clamp`, async () => {
      for (const source of [opaque(), fineStripes, rings, squares]) {
        await expectChain(source, `blur(${radius} clamp)`, [cpu.blur(radius, 'clamp')], 3);
      }
    });
  }

  for (const radius of [0.6, 3, 11]) {
    it(`measures σ ${radius} in lengths at density 2`, () =>
      expectChain(soft(42, 34), `blur(${radius})`, [cpu.blur(radius)], 3, 2));
  }

  it('scales its radius by the amount', () =>
    expectChain(soft(), 'blur(8, amount: 0.25)', [cpu.blur(2)], 3));

  it('adds up over an earlier overhang', () =>
    expectChain(opaque(), 'blur(2) blur(5)', [cpu.blur(2), cpu.blur(5)], 3));

  it('compiles nothing as its radius moves through every scale', async () => {
    const element = sprite({ src: soft().url, effect: 'blur', 'blur-radius': 1 });
    await element.rendered();
    const work = await count(async () => {
      for (const radius of [2, 5, 12, 30]) {
        element.setAttribute('blur-radius', radius);
        await element.rendered();
      }
    });
    expect(work.draws).to.be.above(4);
    expect(work.compiles).to.equal(0);
  });
});

describe('bloom', () => {
  for (const [radius, strength] of [
    [3, 1],
    [1, 0.5],
    [10, 1],
    [24, 1],
    [4, 1.5],
  ]) {
    it(`adds ${strength} times a blur of σ ${radius}`, async () => {
      for (const source of [opaque(), soft(), fineStripes]) {
        // The strength multiplies the blur's error too.
        await expectChain(
          source,
          `bloom(${radius} ${strength})`,
          [cpu.bloom(radius, strength)],
          3 * Math.max(1, strength),
        );
      }
    });
  }

  it('measures in lengths at density 2', () =>
    expectChain(soft(42, 34), 'bloom', [cpu.bloom()], 3, 2));

  it('scales its strength by the amount', () =>
    expectChain(soft(), 'bloom(amount: 0.3)', [cpu.bloom(3, 0.3)], 3));

  it('spills only from what is brighter than the threshold, and sets in softly', async () => {
    const source = picture(100, 9, (x) => [
      0,
      0,
      [0.3, 0.56, 0.6, 0.64, 0.9][Math.floor(x / 20)],
      1,
    ]);
    const [all, some] = [await render(source, 'bloom(2)'), await render(source, 'bloom(2 1 0.6)')];
    const passed = [10, 30, 50, 70, 90].map((x) => clear(some, x, -1)[3] / clear(all, x, -1)[3]);
    expect(passed[0]).to.equal(0);
    expect(passed[4]).to.be.closeTo(1, 0.02);
    for (let i = 1; i < 5; i++) expect(passed[i] - passed[i - 1]).to.be.within(0.1, 0.4);
  });
});

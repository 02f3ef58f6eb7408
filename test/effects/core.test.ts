import { expect } from 'chai';
import '../../entries/index.js';
import { bytesAt, opaque, picture, soft, solid } from '../support/pixels.js';
import * as cpu from './formulas.js';
import { expectChain, expectLayer, layerOf, render } from './layers.js';

const SOURCES = { 'an opaque picture': opaque(), 'a soft-edged picture': soft() };

/** Chain, reference, tolerance in 255ths. */
const ALONE = [
  ['gray', cpu.gray, 2],
  ['gray(0.4)', cpu.faded(cpu.gray, 0.4), 2],
  ['poison', cpu.poison, 2],
  ['freeze', cpu.freeze, 2],
  ['hue(1.2)', cpu.hue(1.2), 2],
  ['hue(-150deg)', cpu.hue((-Math.PI * 5) / 6), 2],
  ['hue(2 0.5)', cpu.hue(1), 2],
  ['stripes', cpu.stripes(), 2],
  ['stripes(1.5)', cpu.stripes(1.5), 2],
  ['edge', cpu.edge(), 4],
  ['edge(2.5)', cpu.edge(2.5), 4],
  ['edge(1 0.5)', cpu.faded(cpu.edge(), 0.5), 4],
  ['emboss', cpu.emboss(), 4],
  ['emboss(-2 1.5)', cpu.emboss(-2, 1.5), 4],
];

/** Chain, references, tolerance: each pair is also drawn the other way round. */
const PAIRS = [
  [['gray', 'poison'], [cpu.gray, cpu.poison], 2],
  [['hue(2)', 'freeze'], [cpu.hue(2), cpu.freeze], 2],
  // The first turn leaves the range of colours, so this shows whether a fused pass clamps in between.
  [['hue(2.5)', 'hue(-1)'], [cpu.hue(2.5), cpu.hue(-1)], 2],
  [['stripes', 'blur(2)'], [cpu.stripes(), cpu.blur(2)], 3],
  [['emboss(1)', 'poison'], [cpu.emboss(1), cpu.poison], 4],
  [['blur(1.5)', 'emboss(2)'], [cpu.blur(1.5), cpu.emboss(2)], 4],
  [['bloom', 'gray'], [cpu.bloom(), cpu.gray], 3],
];

/** Broad hills with a few hard edges, so that cel has flat bands and ink. */
const hills = (width: number, height: number, alpha: (u: number) => number = () => 1) =>
  picture(width, height, (x, y) => {
    const [u, v] = [x / width, y / height];
    return [
      0.1 + 0.8 * u,
      u > 0.4 && v > 0.6 ? 0.2 : 0.5 + 0.3 * v,
      0.5 + 0.15 * Math.sin(4 * u + 3 * v),
      1,
    ].map((c) => c * alpha(u));
  });

describe('the core effects', () => {
  for (const [name, source] of Object.entries(SOURCES)) {
    describe(`on ${name}`, () => {
      for (const [chain, reference, tolerance] of ALONE) {
        it(`${chain} follows its formula`, () =>
          expectChain(source, chain, [reference], tolerance));
      }
      for (const [steps, references, tolerance] of PAIRS) {
        it(`${steps.join(' and ')} apply in the order written`, async () => {
          await expectChain(source, steps.join(' '), references, tolerance);
          await expectChain(
            source,
            steps.toReversed().join(' '),
            references.toReversed(),
            tolerance,
          );
        });
      }
    });
  }

  for (const [chain, reference] of [
    ['stripes', cpu.stripes()],
    ['edge', cpu.edge()],
    ['emboss', cpu.emboss()],
  ]) {
    it(`${chain} measures in lengths at density 2`, () =>
      expectChain(soft(42, 34), chain, [reference], 4, 2));
  }

  it('hue leaves grays alone', async () => {
    const ramp = picture(17, 3, (x) => [x / 16, x / 16, x / 16, 1]);
    expectLayer(await render(ramp, 'hue(2)'), layerOf(ramp), 1);
  });

  for (const [source, chain, strength] of [
    [opaque(), 'frost', 0.02],
    [soft(), 'frost(0.1)', 0.1],
    [soft(), 'frost(0.1 0.5)', 0.05],
    [opaque(255, 231), 'frost', 0.02],
  ]) {
    it(`${chain} follows its formula at ${source.width} px, away from its steps`, async () => {
      const layer = layerOf(source);
      const nearStep = (x, y) => Math.abs(cpu.frostFraction(layer, x, y) - 0.5) > 0.495;
      expectLayer(await render(source, chain), cpu.frost(strength)(layer), 4, nearStep);
    });
  }

  for (const [name, source, levels, threshold, density] of [
    ['hills', hills(53, 41), 7, 0.05, 1],
    ['hills that fade out', hills(53, 41, (u) => Math.min(1, 3 * u)), 7, 0.05, 1],
    ['a busy opaque picture', opaque(), 4, 0.18, 1],
    ['a busy soft-edged picture', soft(), 5, 0.2, 1],
    ['hills at density 2', hills(54, 42), 7, 0.08, 2],
  ]) {
    it(`cel follows its formula on ${name}, away from its steps`, async () => {
      const layer = layerOf(source, density);
      const steps = new Set();
      let inked = 0;
      for (let y = 0; y < source.height; y++) {
        for (let x = 0; x < source.width; x++) {
          const { mean, change } = cpu.celTerms(layer, x, y);
          const nearLevel = mean
            .slice(0, 3)
            .some((c) => c && Math.abs(c - Math.round(c * levels) / levels) < 1.1 / 255);
          if (Math.abs(change - threshold) < 2 / 255 || (change < threshold && nearLevel))
            steps.add(`${x} ${y}`);
          else if (change > threshold) inked++;
        }
      }
      const area = source.width * source.height;
      expect(steps.size / area, 'share of pixels at a step').to.be.below(0.35);
      expect(inked / area, 'share of inked pixels').to.be.within(0.02, 0.8);
      const actual = await render(source, `cel(${levels} ${threshold}, size: 1)`, {}, density);
      expectLayer(actual, cpu.cel(levels, threshold)(layer), 4, (x, y) => steps.has(`${x} ${y}`));
    });
  }

  it('cel keeps white white', async () => {
    expect(bytesAt(await render(solid([1, 1, 1, 1]), 'cel'), 3, 3)).to.eql([255, 255, 255, 255]);
  });
});

import { expect } from 'chai';
import '../../entries/index.js';
import { sprite } from '../support/page.js';
import { difference, opaque, picture, soft, solid } from '../support/pixels.js';
import { quiet } from '../support/spy.js';
import { bilinear, clear, expectLayer, layerOf, paint, render } from './layers.js';

const colors = ({ data }) =>
  Array.from({ length: data.length / 4 }, (_, i) => [...data.subarray(4 * i, 4 * i + 4)]);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const deviation = (values: number[]) =>
  Math.sqrt(Math.max(0, mean(values.map((value) => value * value)) - mean(values) ** 2));
const greens = (layer) => colors(layer).map((color) => color[1]);
const alphas = (layer) => paint(layer, (x, y) => [0, 0, 0, clear(layer, x, y)[3]]);

describe('petrify', () => {
  const slab = solid([0.5, 0.5, 0.5, 1], 96, 96);

  it('drains the colour, keeps the alpha, and is neither black nor white', async () => {
    for (const source of [opaque(), soft()]) {
      const layer = await render(source, 'petrify');
      expectLayer(alphas(layer), alphas(layerOf(source)), 0);
      for (const [r, g, b] of colors(layer))
        expect(Math.max(r, g, b) - Math.min(r, g, b)).to.be.below(0.16);
      expect(
        mean(
          colors(layer)
            .filter((color) => color[3] === 1)
            .map((color) => color[1]),
        ),
      ).to.be.within(0.35, 0.7);
    }
  });

  it('carves the picture: a bright patch stands out, lit from the top left', async () => {
    const source = picture(48, 48, (x, y) =>
      Math.max(Math.abs(x - 23.5), Math.abs(y - 23.5)) < 12
        ? [0.8, 0.8, 0.8, 1]
        : [0.3, 0.3, 0.3, 1],
    );
    const layer = await render(source, 'petrify(0 0)');
    const level = (x, y) => clear(layer, x, y)[1];
    expect(level(24, 24)).to.be.above(level(4, 4) + 0.1);
    for (const lit of [level(12, 24), level(24, 12)]) expect(lit).to.be.above(level(24, 24) + 0.05);
    for (const shaded of [level(35, 24), level(24, 35)])
      expect(shaded).to.be.below(level(24, 24) - 0.05);
  });

  it('is rougher with more grain', async () => {
    const roughness = [];
    for (const grain of [0, 0.5, 1])
      roughness.push(deviation(greens(await render(slab, `petrify(0 ${grain})`))));
    expect(roughness[0]).to.be.below(0.005);
    expect(roughness[1]).to.be.above(0.025);
    expect(roughness[2]).to.be.above(1.5 * roughness[1]);
  });

  it('has more dark lines with more cracks', async () => {
    const shares = [];
    for (const cracks of [0, 0.5, 1]) {
      shares.push(
        mean(greens(await render(slab, `petrify(${cracks} 0)`)).map((level) => +(level < 0.35))),
      );
    }
    expect(shares[0]).to.equal(0);
    expect(shares[1]).to.be.above(0.005);
    expect(shares[2]).to.be.within(1.3 * shares[1], 0.15);
  });

  it('is the same stone on a denser screen', async () => {
    const [plain, dense] = [
      await render(slab, 'petrify'),
      await render(solid([0.5, 0.5, 0.5, 1], 192, 192), 'petrify', {}, 2),
    ];
    const halved = greens(paint(plain, (x, y) => bilinear(dense, 2 * x + 0.5, 2 * y + 0.5)));
    expect(deviation(greens(plain).map((level, i) => level - halved[i]))).to.be.below(
      0.3 * deviation(greens(plain)),
    );
  });

  it('depends on the seed, and not on the clock', async () => {
    const first = await render(slab, 'petrify');
    expectLayer(await render(slab, 'petrify', { time: '7s' }), first, 0);
    expect(difference(await render(slab, 'petrify(seed: 1)'), first).by).to.be.above(50);
  });
});

describe('ripple', () => {
  const moment = (seconds: number) => ({ paused: '', time: `${seconds}s` });
  /** Clear in the middle and more opaque outward, so that alpha tells how far from the centre a pixel was read. */
  const cone = picture(129, 129, (x, y) => [0, 0, 0, Math.min(1, Math.hypot(x - 64, y - 64) / 64)]);
  const shifts = (layer, dx: number, dy: number) =>
    Array.from({ length: 56 }, (_, r) => clear(layer, 64 + r * dx, 64 + r * dy)[3] * 64 - r);
  /** Where the shift turns from outward to inward. */
  const rings = (values: number[]) =>
    values.flatMap((value, r) => (r > 4 && values[r - 1] > 0 && value <= 0 ? r : []));

  it('moves the picture to and fro in rings, by about its amplitude', async () => {
    const layer = await render(cone, 'ripple(3 12)', moment(0.2));
    const [first, ...others] = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].map(([dx, dy]) => shifts(layer, dx, dy));
    for (const values of [first, ...others]) {
      expect(Math.max(...values)).to.be.within(1.8, 3.6);
      expect(Math.min(...values)).to.be.within(-3.6, -1.8);
      expect(rings(values)[0]).to.be.closeTo(rings(first)[0], 2);
    }
    expect(rings(first).length).to.be.within(4, 5);
    expect(
      rings(shifts(await render(cone, 'ripple(3 24)', moment(0.2)), 1, 0)).length,
    ).to.be.within(2, 3);
  });

  it('spreads outward', async () => {
    const [before, after] = [
      await render(cone, 'ripple(3 24)', moment(0.1)),
      await render(cone, 'ripple(3 24)', moment(0.3)),
    ];
    expect(rings(shifts(after, 1, 0))[0] - rings(shifts(before, 1, 0))[0]).to.be.within(2, 8);
  });

  it('is level at the point that it spreads from', async () => {
    const source = opaque(45, 35);
    const layer = await render(source, 'ripple(x: 0.3, y: 0.7)', moment(0.3));
    expectLayer(layer, layerOf(source), 1, (x, y) => x !== 13 || y !== 24);
    expect(difference(layer, source).by).to.be.above(60);
  });

  it('glints and shades even plain water, and keeps its edges solid', async () => {
    const source = solid([0.1, 0.4, 0.7, 1], 64, 64);
    const layer = await render(source, 'ripple', moment(0.3));
    expect(Math.max(...greens(layer))).to.be.above(0.5);
    expect(Math.min(...greens(layer))).to.be.below(0.38);
    expectLayer(alphas(layer), alphas(layerOf(source)), 0);
  });

  it('loops, and is the same after a day', async () => {
    const first = await render(opaque(), 'ripple', moment(0.25));
    for (const seconds of [1.25, 86_400.25])
      expectLayer(await render(opaque(), 'ripple', moment(seconds)), first, 1);
    expectLayer(await render(opaque(), 'ripple(speed: 0.5)', moment(0.5)), first, 1);
  });

  it('rests at speed 0', async () => {
    const element = sprite({ src: opaque().url, effect: 'ripple(speed: 0)' });
    await element.rendered();
    expect(element.error).to.equal(null);
    await quiet();
  });
});

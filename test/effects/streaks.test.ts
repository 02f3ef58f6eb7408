import { expect } from 'chai';
import '../../entries/index.js';
import { opaque, picture } from '../support/pixels.js';
import * as cpu from './formulas.js';
import {
  bilinear,
  clamped,
  clear,
  expectChain,
  expectLayer,
  layerOf,
  paint,
  render,
  weigh,
} from './layers.js';

/** The mean of 48 reads along a path, for t from -½ to ½. The path is in pixels from a point of the frame. */
const exposure =
  (path, margin: number, [u, v] = [0, 0]) =>
  (layer) =>
    paint(
      layer,
      (x, y) => {
        const [cx, cy] = [u * layer.frame.width - 0.5, v * layer.frame.height - 0.5];
        return weigh(
          Array.from({ length: 48 }, (_, i) => {
            const [px, py] = path(x - cx, y - cy, (i + 0.5) / 48 - 0.5);
            return [1 / 48, bilinear(layer, cx + px, cy + py, margin ? clear : clamped)];
          }),
        );
      },
      margin,
    );

const line = (length: number, angle: number) => (x, y, t) => [
  x + t * length * Math.cos(angle),
  y + t * length * Math.sin(angle),
];
const zoom = (strength: number) => (x, y, t) => [
  x * Math.exp(strength * t),
  y * Math.exp(strength * t),
];
const spin = (angle: number) => (x, y, t) => [
  x * Math.cos(angle * t) - y * Math.sin(angle * t),
  x * Math.sin(angle * t) + y * Math.cos(angle * t),
];

/** Smooth, since each pass's bilinear reads soften hard edges a little more than the reference's one does. */
const blobs = picture(46, 38, (x, y) => {
  const alpha = Math.sin((Math.PI * (x + 0.5)) / 46) * Math.sin((Math.PI * (y + 0.5)) / 38);
  return [0.5 + 0.5 * Math.sin(x / 4), 0.5 + 0.5 * Math.cos(y / 3.5), 0.8, 1].map((c) => c * alpha);
});

describe('the moving blurs', () => {
  for (const [chain, reference, density = 1] of [
    ['motion-blur', exposure(line(16, 0), 9)],
    ['motion-blur(20 60deg)', exposure(line(40, Math.PI / 3), 21)],
    ['motion-blur(5 -1)', exposure(line(20, -1), 11), 2],
    ['motion-blur(12 0 0.5)', exposure(line(12, 0), 7)],
    ['zoom-blur(0.5)', exposure(zoom(0.5), 9, [0.5, 0.5])],
    ['zoom-blur(0.4 0.1 0.8)', exposure(zoom(0.4), 12, [0.1, 0.8])],
    ['spin-blur(60deg)', exposure(spin(Math.PI / 3), 12, [0.5, 0.5])],
    ['spin-blur(0.6 0 0.2)', exposure(spin(0.6), 16, [0, 0.2])],
  ]) {
    it(`${chain} is the mean along its path, at density ${density}`, () =>
      expectChain(blobs, chain, [reference], 5, density));
  }

  it('motion-blur draws a thin line as an even smear, with no ghost copies', async () => {
    const layer = await render(
      picture(3, 5, () => [1, 1, 1, 1]),
      'motion-blur(30)',
    );
    for (let x = -26; x < 29; x++)
      expect(clear(layer, x, 2)[3] * 255, `at ${x}`).to.be.closeTo((255 * 3) / 60, 1.5);
  });

  for (const effect of ['motion-blur', 'zoom-blur', 'spin-blur', 'godrays']) {
    it(`${effect} keeps a photo's box and solid edges with clamp`, async () => {
      const layer = await render(opaque(), `${effect}(clamp)`, { paused: '' });
      const alphas = (of) => paint(of, (x, y) => [0, 0, 0, clear(of, x, y)[3]]);
      expectLayer(alphas(layer), alphas(layerOf(opaque())), 0);
    });
  }
});

describe('tilt-shift', () => {
  const source = opaque(61, 61);

  for (const [chain, along] of [
    ['tilt-shift(3 0.2 0.5 0.2)', (x, y) => y],
    ['tilt-shift(3 0.2 0.2 0.5 90deg)', (x) => x],
  ]) {
    it(`${chain} is sharp in its band, and fully blurred far from it`, async () => {
      const layer = await render(source, chain);
      expectLayer(layer, layerOf(source), 1, (x, y) => Math.abs(along(x, y) - 11.7) > 6);
      expectLayer(layer, cpu.blur(3, 'clamp')(layerOf(source)), 3, (x, y) => along(x, y) < 40);
    });
  }
});

describe('godrays', () => {
  const spot = (level: number) =>
    picture(81, 61, (x, y) =>
      Math.hypot(x - 40, y - 30) < 8 ? [level, level, level, 1] : [0, 0, 0, 1],
    );
  const still = { paused: '', time: 0 };

  it('stream from a bright part away from the source, and fade without bands', async () => {
    const layer = await render(spot(1), 'godrays(2 0 0.5 clamp)', still);
    const along = (from: number, to: number) =>
      Array.from({ length: to - from }, (_, i) => clear(layer, from + i, 30)[0]);
    expect(Math.max(...along(0, 29))).to.equal(0);
    const tail = along(50, 81);
    expect(tail[0]).to.be.above(0.15);
    expect(tail.at(-1)).to.be.below(0.02);
    const drops = tail.slice(1).map((level, i) => 255 * (tail[i] - level));
    drops
      .slice(1)
      .forEach((drop, i) => expect(drop, `at ${i}`).to.be.at.least(0).and.closeTo(drops[i], 4));
    expect(clear(layer, 60, 5)[0]).to.equal(0);
  });

  it('take no light from what is under the threshold', async () => {
    expectLayer(await render(spot(0.4), 'godrays', still), layerOf(spot(0.4)), 0);
  });
});

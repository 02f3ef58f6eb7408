import { expect } from 'chai';
import '../../entries/index.js';
import { placed, sprite } from '../support/page.js';
import { at, crop, expectPixels, fromFunction, solid } from '../support/pixels.js';
import { expectEffect, OPAQUE, SOFT, url } from './repainting.js';

describe('displace', () => {
  const { width, height } = OPAQUE;
  const hold = (value: number, size: number) => Math.min(Math.max(value, 0), size - 1);

  it("reads from where the map points, and holds a photo's edge with clamp", async () => {
    const way = (x: number, y: number) => [((x >> 3) % 3) - 1, ((y >> 2) % 3) - 1];
    const map = await url(
      fromFunction(width, height, (x, y) => [
        ...way(x, y).map((w) => [0, 128 / 255, 1][w + 1]),
        0,
        1,
      ]),
    );
    const expected = fromFunction(width, height, (x, y) =>
      at(OPAQUE, hold(x + 3 * way(x, y)[0], width), hold(y + 3 * way(x, y)[1], height)),
    );
    await expectEffect(OPAQUE, `displace(${map} 3 clamp)`, expected);
  });

  it('carries art past the frame', async () => {
    const pixels = await placed(
      sprite({ src: OPAQUE.url, effect: `displace(${await url(solid([1, 0, 0, 1], 2, 2))} 4)` }),
    );
    expectPixels(crop(pixels, pixels.left - 4, pixels.top + 4, width, height), OPAQUE, 2);
  });

  it('does nothing without a map, or where the map is transparent', async () => {
    await expectEffect(OPAQUE, 'displace', OPAQUE, 0);
    await expectEffect(OPAQUE, `displace(${await url(solid([0, 0, 0, 0]))} clamp)`, OPAQUE, 1);
  });
});

describe('pixelate', () => {
  for (const size of [2, 5, 6])
    it(`fills blocks of ${size} with the pixel at their middle`, () => {
      const middle = (place: number, whole: number) => {
        const start = (whole >> 1) + size * Math.floor((place - (whole >> 1)) / size);
        return Math.min(Math.max(start + (size >> 1), 0), whole - 1);
      };
      const { width, height } = SOFT;
      return expectEffect(
        SOFT,
        `pixelate(${size})`,
        fromFunction(width, height, (x, y) => at(SOFT, middle(x, width), middle(y, height))),
        1,
      );
    });
});

describe('reflection', () => {
  it('keeps the picture, and mirrors it below, fading from its opacity to nothing', async () => {
    const { width, height } = OPAQUE;
    const pixels = await placed(
      sprite({ src: OPAQUE.url, effect: 'reflection(1 0.8, strength: 0)' }),
    );
    expectPixels(crop(pixels, pixels.left, pixels.top, width, height), OPAQUE, 2);

    const mirrored = crop(pixels, pixels.left, pixels.top + height, width, height);
    const alphas = Array.from({ length: height }, (_, y) => at(mirrored, 0, y)[3]);
    const upsideDown = fromFunction(width, height, (x, y) =>
      at(OPAQUE, x, height - 1 - y).map((c) => c * alphas[y]),
    );
    expectPixels(mirrored, upsideDown, 2);

    expect(alphas[0]).to.be.within(0.75, 0.8);
    expect(alphas.at(-1)).to.be.below(0.02);
    // Each row is fainter than the last, with no step of twice an even fade's.
    for (let y = 1; y < height; y++)
      expect(alphas[y - 1] - alphas[y], `in row ${y}`)
        .to.be.above(0)
        .and.below((2 * 0.8) / height);
  });
});

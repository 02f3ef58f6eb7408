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
  it('keeps the picture, and mirrors it below, fading', async () => {
    const { width, height } = OPAQUE;
    const pixels = await placed(
      sprite({ src: OPAQUE.url, effect: 'reflection(1 0.8, strength: 0)' }),
    );
    const expected = fromFunction(width, 2 * height, (x, y) =>
      y < height
        ? at(OPAQUE, x, y)
        : at(OPAQUE, x, 2 * height - 1 - y).map((c) => c * 0.8 * (2 - (y + 0.5) / height) ** 1.5),
    );
    expectPixels(crop(pixels, pixels.left, pixels.top, width, 2 * height), expected, 2);
  });
});

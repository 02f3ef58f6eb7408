import { serve } from '../support/files.js';
import { draw } from '../support/page.js';
import { at, expectPixels, fromFunction, opaque, soft, toBlob } from '../support/pixels.js';

export const [SOFT, OPAQUE] = [soft(), opaque()];
export const mix = (from: number, to: number, share: number) => from + (to - from) * share;
export const url = async (pixels) => `url(${await serve('map.png', await toBlob(pixels))})`;

/** The picture with each colour changed, not premultiplied, and alpha kept. */
export const repainted = (art, change: (rgb: number[], x: number, y: number) => number[]) =>
  fromFunction(art.width, art.height, (x, y) => {
    const [r, g, b, a] = at(art, x, y);
    return [
      ...change(
        [r, g, b].map((channel) => channel / (a || 1)),
        x,
        y,
      ).map((channel) => Math.min(channel, 1) * a),
      a,
    ];
  });

export const expectEffect = async (art, effect: string, expected, tolerance = 2, skip?) =>
  expectPixels(await draw({ src: art.url, effect }), expected, tolerance, skip);

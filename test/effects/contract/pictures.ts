// What the contract tests draw on, and how they compare what is drawn.
import { expect } from 'chai';
import { serve } from '../../support/files.js';
import { mount, placed, sprite } from '../../support/page.js';
import { at, crop, difference, opaque, picture, soft } from '../../support/pixels.js';

export const [WIDTH, HEIGHT] = [28, 24];

export const PHOTO = opaque(WIDTH, HEIGHT);
const inset = (margin: number) =>
  picture(WIDTH, HEIGHT, (x, y) =>
    Math.min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y) < margin ? [0, 0, 0, 0] : at(PHOTO, x, y),
  );
export const [TILE, SPECK, NOTHING] = [inset(2), inset(9), inset(HEIGHT)];
const BLOB = soft(WIDTH - 4, HEIGHT - 3);
/** Soft in places and solid up to its right side, with a margin that a packer would trim. */
const artAt = (x: number, y: number) =>
  x > 15 && y > 7 && y < 16 ? at(PHOTO, x, y) : at(BLOB, x - 3, y - 2);
export const ART = picture(WIDTH, HEIGHT, artAt);

/** A sheet with the art trimmed, turned a quarter clockwise, and hemmed in by magenta. */
export const SHEET = await (async () => {
  const [x, y, w, h] = [3, 2, WIDTH - 3, HEIGHT - 3];
  const page = picture(h + 6, w + 6, (across, down) =>
    across < 3 || down < 3 || across >= h + 3 || down >= w + 3
      ? [1, 0, 1, 1]
      : artAt(x + down - 3, y + h + 2 - across),
  );
  const art = {
    frame: { x: 3, y: 3, w, h },
    rotated: true,
    trimmed: true,
    spriteSourceSize: { x, y, w, h },
    sourceSize: { w: WIDTH, h: HEIGHT },
  };
  const sheet = await serve(
    'sheet.json',
    JSON.stringify({ frames: { art }, meta: { image: 'page.png' } }),
    { type: 'application/json' },
  );
  return { src: page.url, sheet, frame: 'art' };
})();

export const attributesOf = (more) => ({ src: ART.url, paused: '', time: 130, ...more });

/** Draws sprites in one batch, and gives each canvas with the place of its box. */
export async function batch(list: object[]) {
  const parent = mount();
  const elements = list.map((more) => sprite(attributesOf(more), parent));
  await Promise.all(elements.map((element) => element.rendered()));
  const pictures = await Promise.all(elements.map(placed));
  for (const element of elements)
    expect(element.error?.message, element.getAttribute('effect')).to.equal(undefined);
  parent.remove();
  return pictures;
}

/** Two canvases cut to one size, with their boxes in the same place. */
export function aligned(...pair) {
  const [left, top, right, bottom] = [
    (p) => p.left,
    (p) => p.top,
    (p) => p.width - p.left,
    (p) => p.height - p.top,
  ].map((reach) => Math.max(...pair.map(reach)));
  return pair.map((p) => crop(p, p.left - left, p.top - top, left + right, top + bottom));
}

export const apart = (a, b) => difference(...aligned(a, b)).by;

/** The difference in 255ths, averaged over the frame's area. */
export function meanApart(a, b) {
  const [first, second] = aligned(a, b);
  return (
    (first.data.reduce((sum, value, i) => sum + Math.abs(value - second.data[i]), 0) * 255) /
    (4 * WIDTH * HEIGHT)
  );
}

/** The highest alpha along the top, right, bottom and left, in 255ths. */
export function borders(pixels) {
  const { width, height } = pixels;
  return [
    [0, 0, width, 1],
    [width - 1, 0, 1, height],
    [0, height - 1, width, 1],
    [0, 0, 1, height],
  ].map((strip) => Math.round(255 * Math.max(...crop(pixels, ...strip).data)));
}

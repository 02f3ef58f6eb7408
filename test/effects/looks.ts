import { expect } from 'chai';
import { placed, sprite } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  fromFunction,
  opaque,
  picture,
  soft,
  solid,
} from '../support/pixels.js';

export const SIZE = 40;
export const [SOFT, OPAQUE, GRAY] = [
  soft(SIZE, SIZE),
  opaque(SIZE, SIZE),
  solid([0.4, 0.4, 0.4, 1], SIZE, SIZE),
];
/** Each pixel holds its own place, so a warp shows where it read. */
export const CHART = picture(SIZE, SIZE, (x, y) => [(x * 6) / 255, (y * 6) / 255, 0, 1]);

/** A paused sprite's canvas, with `box`: the part that its frame covers. */
export async function look(art, effect: string, time = 0) {
  const element = sprite({ src: art.url, effect, paused: '', time });
  const pixels = await placed(element);
  expect(element.error).to.equal(null);
  return { ...pixels, box: crop(pixels, pixels.left, pixels.top, SIZE, SIZE) };
}

export const alphaOf = (pixels) =>
  fromFunction(pixels.width, pixels.height, (x, y) => [0, 0, 0, at(pixels, x, y)[3]]);
export const sum = ({ data }, channel = 3) =>
  data.reduce((total, value, i) => (i % 4 === channel ? total + value : total), 0);
export const rows = (pixels, from: number, count: number) =>
  crop(pixels, 0, from, pixels.width, count);
export const readFrom = ({ box }, x: number, y: number) =>
  bytesAt(box, x, y)
    .slice(0, 2)
    .map((byte) => byte / 6);

/** Where a channel's weight lies, from the box's corner. */
export function centroid(pixels, channel = 3, floor = 0) {
  let [total, across, down] = [0, 0, 0];
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0; x < pixels.width; x++) {
      const weight = at(pixels, x, y)[channel] - floor;
      [total, across, down] = [
        total + weight,
        across + weight * (x + 0.5),
        down + weight * (y + 0.5),
      ];
    }
  return [across / total - pixels.left, down / total - pixels.top];
}

import { defineEffect } from '../../entries/index.js';
import { draw, drawn, sprite } from '../support/page.js';
import { at, expectPixels, fromFunction, type Pixels, solid } from '../support/pixels.js';

/** What a shader named `own` draws. */
export function drawWith(options: string | object, image: { url: string }, attributes = {}) {
  defineEffect('own', typeof options === 'string' ? { glsl: options } : options);
  return draw({ src: image.url, effect: 'own', ...attributes });
}

/** A picture of the same size, from each pixel and its place. */
export function mapped(image: Pixels, color: (pixel: number[], x: number, y: number) => number[]) {
  return fromFunction(image.width, image.height, (x, y) => color(at(image, x, y), x, y));
}

export const swapped = (image: Pixels) => mapped(image, ([r, g, b, a]) => [b, g, r, a]);

export const flat = (image: Pixels, color: number[]) => mapped(image, () => color);

export const inverted = (image: Pixels) =>
  mapped(image, ([r, g, b, a]) => [a - r, a - g, a - b, a]);

/** Each pixel takes the one that lies this far right and down, or the nearest at the edge. */
export function shifted(image: Pixels, right: number, down: number) {
  const { width, height } = image;
  return mapped(image, (_, x, y) =>
    at(image, Math.min(x + right, width - 1), Math.min(y + down, height - 1)),
  );
}

/** The message of the sprite that uses a shader which cannot run. The sprite must still draw. */
export async function failureOf(options: string | object) {
  defineEffect('own', typeof options === 'string' ? { glsl: options } : options);
  const image = solid([0, 0.4, 0, 1], 2, 2);
  const element = sprite({ src: image.url, effect: 'own' });
  expectPixels(await drawn(element), image);
  return element.error?.message;
}

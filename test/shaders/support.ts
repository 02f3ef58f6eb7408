import { defineEffect } from '../../entries/index.js';
import { draw } from '../support/page.js';
import { at, fromFunction, type Pixels } from '../support/pixels.js';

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

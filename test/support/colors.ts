import { canvasOf, showing, until } from './page.js';
import { bytesAt } from './pixels.js';
import { quiet } from './spy.js';

export function colorOf(element, x = 0.5, y = 0.5) {
  if (!canvasOf(element)) return [];
  const pixels = showing(element);
  return bytesAt(pixels, Math.floor(pixels.width * x), Math.floor(pixels.height * y));
}

/** Waits for a colour without asking the element to draw, which would make it read its style again. */
export async function shows(element, color: number[], x?: number, y?: number) {
  await until(() =>
    color.every((byte, i) => Math.abs(colorOf(element, x, y)[i] - byte) <= 1.5),
  ).catch(() => {
    throw new Error(`It shows ${colorOf(element, x, y)}, not ${color}. ${element.error ?? ''}`);
  });
}

/** Then waits for stillness, so that the next change has to be heard afresh. */
export async function settles(element, color: number[], x?: number, y?: number) {
  await shows(element, color, x, y);
  await quiet();
}

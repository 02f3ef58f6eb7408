import { createCanvas } from './canvas.js';

let scratch: CanvasRenderingContext2D | undefined;

/** A clear canvas whose pixels are quick to read. It is good until the next call. */
export function blankScratch(width: number, height: number): CanvasRenderingContext2D {
  scratch ??= createCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  Object.assign(scratch.canvas, { width, height });
  return scratch;
}

// Takes the smoothing off a painting. A canvas has no way to paint glyphs without.
import type { Painting } from '../../../sources/layer.js';
import { blankScratch } from '../../../sources/scratch.js';

/**
 * A cell is painted as so many samples a side. It is even, so that an edge through the middle of a
 * cell, as of text that lies half a cell off, falls between two samples.
 */
const SAMPLES = 4;
/** The rows of cells that are painted at a time, which bounds the memory. */
const BAND = 256;
/** From the sample at the middle of a cell, toward each of the four squares that it is a corner of. */
const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** Orders colours, as they lie in a word of `ImageData`, from clear to opaque white. */
function weightOf(color: number): number {
  const [red, green, blue] = [color & 0xff, (color >>> 8) & 0xff, (color >>> 16) & 0xff];
  return (color >>> 24) * (1024 + red + 2 * green + blue);
}

const isSolid = (color: number): boolean => color >>> 24 >= 128;

/** Whether a sample is one of four equal ones in a square, and so lies on no smoothed edge. */
function isFlat(samples: Uint32Array, at: number, stride: number): boolean {
  const color = samples[at];
  return DIAGONALS.some(([x, y]) => {
    const below = at + y * stride;
    return samples[at + x] === color && samples[below] === color && samples[below + x] === color;
  });
}

/**
 * Whether a thin stroke passes between the middle of this cell and that of a neighbour, and nearer
 * to this one. It would be lost in both: font rasterizers call that a dropout.
 */
function hasDropout(samples: Uint32Array, middle: number, step: number): boolean {
  const solidAt = (steps: number): boolean => isSolid(samples[middle + steps * step]);
  if (solidAt(1) && !solidAt(SAMPLES)) return true;
  return !solidAt(-SAMPLES) && (solidAt(-1) || (solidAt(-2) && !solidAt(-3)));
}

/** The colour at a cell's middle. Where that lies on a smoothed edge, it is that of the nearer side. */
function colorOfCell(samples: Uint32Array, corner: number, stride: number): number {
  const middle = corner + (SAMPLES / 2) * (stride + 1);
  const color = samples[middle];
  const dropsOut =
    !isSolid(color) && (hasDropout(samples, middle, 1) || hasDropout(samples, middle, stride));
  if (!dropsOut && isFlat(samples, middle, stride)) return color;

  let [least, most] = [color, color];
  for (let i = 0; i < SAMPLES ** 2; i++) {
    const sample = samples[corner + Math.floor(i / SAMPLES) * stride + (i % SAMPLES)];
    if (weightOf(sample) < weightOf(least)) least = sample;
    if (weightOf(sample) > weightOf(most)) most = sample;
  }
  return dropsOut || 2 * weightOf(color) >= weightOf(least) + weightOf(most) ? most : least;
}

function samplesOf(image: TexImageSource, width: number, height: number): Uint32Array {
  const context = blankScratch(width, height);
  context.drawImage(image as CanvasImageSource, 0, 0);
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

export function hardened({ description, bounds, paint }: Painting): Painting {
  return {
    description: `hard ${description}`,
    bounds,
    paint(area, width, height) {
      const image = new ImageData(width, height);
      const cells = new Uint32Array(image.data.buffer);
      const stride = width * SAMPLES;
      const rowHeight = area.height / height;
      for (let top = 0; top < height; top += BAND) {
        const rows = Math.min(BAND, height - top);
        const band = { ...area, y: area.y + top * rowHeight, height: rows * rowHeight };
        const samples = samplesOf(paint(band, stride, rows * SAMPLES), stride, rows * SAMPLES);
        for (let cell = 0; cell < rows * width; cell++) {
          const corner = (Math.floor(cell / width) * stride + (cell % width)) * SAMPLES;
          cells[top * width + cell] = colorOfCell(samples, corner, stride);
        }
      }
      const context = blankScratch(width, height);
      context.putImageData(image, 0, 0);
      return context.canvas;
    },
  };
}

import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Job } from './capture.js';
import { cellOf, type Film, nextFrame } from './film.js';

/** The 256th is for transparency. */
const MAX_COLORS = 255;
/** A GIF's pixel is either there or not. */
const LEAST_ALPHA = 128;
/** A GIF counts time in hundredths of a second. */
const TICK = 10;

/** The palette ends with the transparent colour. */
function toIndexed({ data }: ImageData): { indices: Uint8Array; palette: number[][] } {
  const isSolid = (pixel: number): boolean => data[pixel * 4 + 3] >= LEAST_ALPHA;
  const solid = new Uint32Array(data.buffer).filter((_, pixel) => isSolid(pixel));
  const colors = solid.length ? quantize(new Uint8Array(solid.buffer), MAX_COLORS) : [[0, 0, 0]];
  const indices = applyPalette(data, colors).map((index, pixel) =>
    isSolid(pixel) ? index : colors.length,
  );
  return { indices, palette: [...colors, [0, 0, 0]] };
}

/** A GIF that loops. Without a `background`, what is less than half opaque is left out. */
export async function encodeGif(
  film: Film,
  background: string | undefined,
  job: Job,
): Promise<Blob> {
  const { width, height } = cellOf(film);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = background ?? 'transparent';
  // Rounding each start, and not each delay, keeps the whole length right.
  const startOf = (index: number): number => Math.round((index * film.duration) / TICK) * TICK;

  const gif = GIFEncoder();
  for (const [index, frame] of film.frames.entries()) {
    context.clearRect(0, 0, width, height);
    context.fillRect(0, 0, width, height);
    context.drawImage(frame, 0, 0);
    const { indices, palette } = toIndexed(context.getImageData(0, 0, width, height));
    gif.writeFrame(indices, width, height, {
      palette,
      delay: startOf(index + 1) - startOf(index),
      transparent: true,
      transparentIndex: palette.length - 1,
    });
    await nextFrame(job);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}

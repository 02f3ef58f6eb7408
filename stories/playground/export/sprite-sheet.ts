import { MAX_SIDE } from '../files/images.js';
import { type Job, type Size, tooLarge } from './capture.js';
import { cellOf, type Film, nextFrame } from './film.js';

/** Keeps an engine's filtering from reading a neighbour. */
const GAP = 2;
const ANIMATION = 'play';

/** The grid for so many cells, as near to a square as fits. It throws if none fits. */
export function layOutSheet(
  { width, height }: Size,
  count: number,
): { columns: number; size: { w: number; h: number } } {
  const square = Math.ceil(Math.sqrt((count * height) / width));
  const fitting = Math.max(1, Math.floor((MAX_SIDE + GAP) / (width + GAP)));
  const columns = Math.min(count, square, fitting);
  const w = columns * (width + GAP) - GAP;
  const h = Math.ceil(count / columns) * (height + GAP) - GAP;
  if (Math.max(w, h) > MAX_SIDE) {
    throw tooLarge(`The sheet would be ${w} × ${h} pixels, and the most is 8,192 a side.`);
  }
  return { columns, size: { w, h } };
}

/**
 * A PNG and its JSON. That has Aseprite's durations and tag, which Phaser and `<fx-sprite>` read,
 * and TexturePacker's `animations`, which PixiJS reads.
 */
export async function encodeSpriteSheet(film: Film, name: string, job: Job): Promise<File[]> {
  const { width: w, height: h } = cellOf(film);
  const count = film.frames.length;
  const { columns, size } = layOutSheet({ width: w, height: h }, count);

  const context = new OffscreenCanvas(size.w, size.h).getContext('2d')!;
  const frames: Record<string, object> = {};
  for (const [index, picture] of film.frames.entries()) {
    const [x, y] = [(index % columns) * (w + GAP), Math.floor(index / columns) * (h + GAP)];
    context.drawImage(picture, x, y);
    frames[index] = {
      frame: { x, y, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
      duration: Math.round(film.duration),
    };
    await nextFrame(job);
  }

  const image = `${name}.png`;
  const frameTags = [{ name: ANIMATION, from: 0, to: count - 1, direction: 'forward' }];
  const json = {
    frames,
    animations: { [ANIMATION]: Object.keys(frames) },
    meta: { image, size, scale: '1', frameTags },
  };
  return [
    new File([await context.canvas.convertToBlob()], image, { type: 'image/png' }),
    new File([JSON.stringify(json, null, 2)], `${name}.json`, { type: 'application/json' }),
  ];
}

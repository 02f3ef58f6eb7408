import type { Job } from './capture.js';
import { cellOf, type Film, nextFrame } from './film.js';

/** Keeps an engine's filtering from reading a neighbour. */
const GAP = 2;
const MAX_SIDE = 8192;
const ANIMATION = 'play';

/**
 * A PNG and its JSON. That has Aseprite's durations and tag, which Phaser and `<fx-sprite>` read,
 * and TexturePacker's `animations`, which PixiJS reads.
 */
export async function encodeSpriteSheet(film: Film, name: string, job: Job): Promise<File[]> {
  const { width: w, height: h } = cellOf(film);
  const count = film.frames.length;
  const columns = Math.min(count, Math.ceil(Math.sqrt((count * h) / w)));
  const size = { w: columns * (w + GAP) - GAP, h: Math.ceil(count / columns) * (h + GAP) - GAP };
  if (Math.max(size.w, size.h) > MAX_SIDE) {
    throw new Error(
      `The sheet would be ${size.w} × ${size.h} pixels, and the most is 8,192 a side. ` +
        'Choose a smaller size, or fewer frames.',
    );
  }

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

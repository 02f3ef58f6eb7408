// Draws a frame on a 2D canvas: for nine-slices, vector images, huge images and the fallback.
import { createCanvas } from './canvas.js';
import type { Pixels } from './scene.js';

/** Every browser allows a canvas with sides this long. */
const MAX_CUT = 4096;
/** Firefox rounds an SVG's drawn size up, so a float's error would add a pixel to it. */
const JUST_UNDER = 1 - 1e-6;

export function context2d(width: number, height: number): CanvasRenderingContext2D {
  return createCanvas(width, height).getContext('2d')!;
}

/** A part of an image, alone. `drawImage` mixes in the pixels around a rectangle that it scales. */
export function cut(
  source: CanvasImageSource,
  x: number,
  y: number,
  width: number,
  height: number,
): HTMLCanvasElement {
  const context = context2d(width, height);
  context.drawImage(source, -x, -y);
  return context.canvas;
}

/** The frame alone, upright and untrimmed. */
export function paintUpright(
  { bitmap, frame }: Pick<Pixels, 'bitmap' | 'frame'>,
  width: number,
  height: number,
  { pixelated = false } = {},
): HTMLCanvasElement {
  const context = context2d(width, height);
  context.imageSmoothingEnabled = !(pixelated && width > frame.fullWidth);
  const [across, down] = frame.turn ? [frame.height, frame.width] : [frame.width, frame.height];
  context.imageSmoothingQuality = width < frame.fullWidth ? 'high' : 'low';
  context.scale(width / frame.fullWidth, height / frame.fullHeight);
  context.translate(frame.left + frame.width / 2, frame.top + frame.height / 2);
  context.rotate((-frame.turn * Math.PI) / 2);
  context.translate(-across / 2, -down / 2);

  const { source } = bitmap;
  const hasNeighbours = across * down < bitmap.width * bitmap.height;
  if (bitmap.vector) {
    // Browsers disagree on a source rectangle in an SVG that has no size of its own.
    context.rect(0, 0, across, down);
    context.clip();
    context.translate(-frame.x, -frame.y);
    context.drawImage(source, 0, 0, bitmap.width * JUST_UNDER, bitmap.height * JUST_UNDER);
  } else if (hasNeighbours && Math.max(across, down) <= MAX_CUT) {
    context.drawImage(cut(source, frame.x, frame.y, across, down), 0, 0);
  } else {
    context.drawImage(source, frame.x, frame.y, across, down, 0, 0, across, down);
  }
  return context.canvas;
}

// An image that was resized after packing, as by a build step or for another screen density.
import type { Bitmap } from '../../bitmap.js';
import { context2d } from '../../paint.js';
import type { Size } from '../../scene.js';
import type { Frame, Insets, Point } from '../../sheet.js';

/** An image is searched in tiles of this side, so that a huge one needs no huge canvas. */
const TILE = 512;

/** The bottom right corner of a frame's stored rectangle. */
export function farCorner({ x, y, width, height, turn }: Frame): Point {
  return turn ? [x + height, y + width] : [x + width, y + height];
}

export function liesWithin(frame: Frame, [width, height]: Size): boolean {
  const [right, bottom] = farCorner(frame);
  return right <= width && bottom <= height;
}

/** Whether one factor gives both sides, each rounded either way. */
function isScaledCopy({ width, height }: Bitmap, [declaredWidth, declaredHeight]: Size): boolean {
  if (width === declaredWidth || height === declaredHeight) return false;
  const least = Math.max((width - 1) / declaredWidth, (height - 1) / declaredHeight);
  const most = Math.min((width + 1) / declaredWidth, (height + 1) / declaredHeight);
  return least < most;
}

/** Whether anything shows to the right of `left` and below `top`. */
function showsBeyond(bitmap: Bitmap, left: number, top: number): boolean {
  const context = context2d(TILE, TILE);
  for (let y = top; y < bitmap.height; y += TILE) {
    for (let x = left; x < bitmap.width; x += TILE) {
      context.drawImage(bitmap.source, -x, -y, bitmap.width, bitmap.height);
      // In a canvas, a transparent pixel is all zeros.
      const pixels = new Uint32Array(context.getImageData(0, 0, TILE, TILE).data.buffer);
      if (pixels.some(Boolean)) return true;
    }
  }
  return false;
}

/** A padded or cropped image may have the same shape as a resized one, but its frames have not moved. */
export function isResized(bitmap: Bitmap, declared: Size, frames: readonly Frame[]): boolean {
  if (!isScaledCopy(bitmap, declared)) return false;
  // A size that cannot hold its own frames is stale.
  if (!frames.every((frame) => liesWithin(frame, declared))) return false;
  if (!frames.every((frame) => liesWithin(frame, [bitmap.width, bitmap.height]))) return true;
  if (bitmap.tainted) return false;
  return showsBeyond(bitmap, declared[0], 0) || showsBeyond(bitmap, 0, declared[1]);
}

/** Rounded so that insets which fit their frame still do. */
export function scaleInsets(insets: Insets, frame: Frame, scaled: Frame): Insets {
  const [top, right, bottom, left] = insets;
  const across = (x: number): number => Math.round((x * scaled.fullWidth) / frame.fullWidth);
  const down = (y: number): number => Math.round((y * scaled.fullHeight) / frame.fullHeight);
  return [
    down(top),
    scaled.fullWidth - across(frame.fullWidth - right),
    scaled.fullHeight - down(frame.fullHeight - bottom),
    across(left),
  ];
}

/** Scales a stretch of pixels. Its ends are rounded, and it keeps a pixel if it had one. */
function scaleSpan(start: number, length: number, from: number, to: number): [number, number] {
  const least = Math.min(length, 1);
  const first = Math.min(Math.round((start * to) / from), to - least);
  const end = Math.round(((start + length) * to) / from);
  return [first, Math.max(end - first, least)];
}

/** The frame in the pixels of its resized image. */
export function scaleFrame(frame: Frame, declared: Size, bitmap: Bitmap): Frame {
  const [right, bottom] = farCorner(frame);
  const [x, across] = scaleSpan(frame.x, right - frame.x, declared[0], bitmap.width);
  const [y, down] = scaleSpan(frame.y, bottom - frame.y, declared[1], bitmap.height);
  const [width, height] = frame.turn ? [down, across] : [across, down];

  // Margins are scaled one by one, so a frame that had none gains none by rounding.
  const [scaleX, scaleY] = [bitmap.width / declared[0], bitmap.height / declared[1]];
  const left = Math.round(frame.left * scaleX);
  const top = Math.round(frame.top * scaleY);
  const marginRight = Math.round((frame.fullWidth - frame.left - frame.width) * scaleX);
  const marginBottom = Math.round((frame.fullHeight - frame.top - frame.height) * scaleY);

  const scaled: Frame = {
    ...frame,
    x,
    y,
    width,
    height,
    left,
    top,
    fullWidth: Math.max(left + width + marginRight, 1),
    fullHeight: Math.max(top + height + marginBottom, 1),
    mesh: frame.mesh?.map((triangle) => triangle.map(([u, v]) => [u * scaleX, v * scaleY])),
  };
  scaled.slice &&= scaleInsets(scaled.slice, frame, scaled);
  return scaled;
}

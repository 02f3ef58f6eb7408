import type { Pass } from '../plan/graph.js';
import { type Cell, pack } from '../plan/packing.js';
import type { Context } from './context.js';
import type { Gpu } from './gpu.js';

/** More pictures than fit in a square of this side take several rounds. */
const MAX_SIDE = 2048;
/** Sides round up to this, so that the canvas is seldom resized. No more: all of it is copied. */
const SIDE_STEP = 64;
/** A canvas that is this many times as large as needed is made smaller. */
const MAX_WASTE = 1.5;

export interface AtlasReceiver {
  /** The atlas can be read only during the call. */
  receive(atlas: CanvasImageSource, cells: readonly Cell<Pass>[]): void;
  /** One picture could not be drawn. */
  fail(pass: Pass, error: Error): void;
}

/** A size that holds a packing. Resizing waits for the GPU, so the present one stays if it will do. */
function canvasSize({ gl, maxSize }: Context, width: number, height: number): [number, number] {
  const present = gl.canvas;
  const fits = present.width >= width && present.height >= height;
  if (fits && present.width * present.height <= width * height * MAX_WASTE) {
    return [present.width, present.height];
  }
  const roundUp = (length: number): number =>
    Math.min(Math.ceil(length / SIDE_STEP) * SIDE_STEP, maxSize);
  return [roundUp(width), roundUp(height)];
}

/**
 * Draws pictures side by side on a context's canvas, and hands them over together. Nothing comes
 * from a lost context, so a blank never replaces a good picture.
 */
export function drawAtlas(
  gpu: Gpu,
  context: Context,
  pictures: readonly Pass[],
  receiver: AtlasReceiver,
): void {
  const { canvas } = context.gl;
  const side = Math.min(MAX_SIDE, Math.sqrt(gpu.limits.maxArea));

  const draw = ({ item, x, y }: Cell<Pass>): boolean => {
    try {
      gpu.draw(context, item, { x, y });
      return true;
    } catch (error) {
      if (!context.lost) receiver.fail(item, error as Error);
      return false;
    }
  };

  for (const { cells, width, height } of pack(pictures, side)) {
    if (!gpu.begin(context, ...canvasSize(context, width, height))) continue;
    const drawn = cells.filter(draw);
    if (context.lost) return;
    // Taken out once: Firefox reads a WebGL canvas back for every drawImage from it.
    const bitmap = 'transferToImageBitmap' in canvas ? canvas.transferToImageBitmap() : undefined;
    if (!context.lost) receiver.receive(bitmap ?? canvas, drawn);
    bitmap?.close();
  }
}

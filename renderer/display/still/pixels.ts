// The two ways to the pixels of a still image: drawn for it on the GPU, or copied from canvases.
import type { Context } from '../../gl/context.js';
import type { Gpu } from '../../gl/gpu.js';
import { Readback } from '../../gl/readback.js';
import type { Packing, Sized } from '../../plan/packing.js';
import type { Drawing } from '../presenters/presenter.js';
import type { Placement, Surface } from '../surface.js';

/** Each picture's edge is repeated this far, so that scaling it mixes in no neighbour. */
export const GUTTER = 2;

/** A picture that is to go into a still image. Its size includes the gutter. */
export interface StillPicture extends Sized {
  readonly key: number;
}

/** Resolves to `undefined` if the context is lost before the pixels are read. */
export type Pixels = Promise<ImageData | undefined>;

type PlannedPicture = StillPicture & { drawing: Drawing };
type CanvasPicture = StillPicture & { canvas: HTMLCanvasElement };

function withGutter({ key }: Placement, { width, height }: Sized): StillPicture {
  return { key, width: width + 2 * GUTTER, height: height + 2 * GUTTER };
}

export function pictureOf(drawing: Drawing): PlannedPicture {
  return { ...withGutter(drawing.placement, drawing.placement.outer), drawing };
}

export function pictureOnCanvas({ output, placement }: Surface): CanvasPicture {
  const canvas = output!.node as HTMLCanvasElement;
  return { ...withGutter(placement!, canvas), canvas };
}

/** Returns `undefined` if a picture fails. The next presenter then reports which one, and why. */
export function drawPixels(
  gpu: Gpu,
  context: Context,
  { cells, width, height }: Packing<PlannedPicture>,
): Pixels | undefined {
  const screen = new Readback(context.gl, width, height);
  try {
    for (const { item, x, y } of cells) {
      const { plan, placement } = item.drawing;
      const { inner, outer } = placement;
      const [left, top] = [GUTTER + inner.x - outer.x, GUTTER + inner.y - outer.y];
      gpu.draw(context, plan.root, { screen, x: x + left, y: y + top });
    }
    return context.lost ? undefined : screen.read();
  } catch {
    return undefined;
  } finally {
    screen.dispose();
  }
}

export function copyPixels({ cells, width, height }: Packing<CanvasPicture>): Pixels {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  for (const { item, x, y } of cells) context.drawImage(item.canvas, x + GUTTER, y + GUTTER);
  const pixels = context.getImageData(0, 0, width, height);
  // Safari frees a canvas's memory late unless it is emptied.
  canvas.width = 0;
  return Promise.resolve(pixels);
}

// Draws pictures for a file, on an element of its own: the one on the stage is zoomed to fit.
import { draw as drawAlone } from '../../../bake/draw.js';
import { coreOf } from '../../../components/core/core.js';
import { configure, type FxSprite } from '../../../entries/index.js';
import { renderer } from '../../../renderer/display/renderer.js';
import { layOut } from '../../../renderer/plan/layout.js';
import type { Art } from '../files/art.js';
import { scaleOf } from '../files/frames.js';
import { MAX_SIDE } from '../files/images.js';
import { applyTag } from '../markup/live.js';
import { type Tag, withAttributes } from '../markup/markup.js';

/** Of all frames together. */
const MAX_PIXELS = 2 ** 26;
/** The library's defaults suit a screen, and would shrink large art. */
const UNBOUNDED = { maxPixelRatio: 1000, memoryBudget: 2 ** 31 };

export interface Shot {
  tag: Tag;
  /** Milliseconds. */
  time: number;
}

export interface Job {
  signal: AbortSignal;
  /** One more frame has been drawn or encoded. */
  advance(): void;
}

export interface Size {
  width: number;
  height: number;
}

interface CaptureOptions {
  art: Art;
  /** Multiplies the art's own size, whatever its `scale` and the screen's density. */
  size: number;
  /** Throws if the file cannot hold frames of this size, so that no more are drawn in vain. */
  checkFrame?(frame: Size): void;
}

export function tooLarge(cause: string): Error {
  return new Error(`${cause} Choose a smaller size, or fewer frames.`);
}

function enlarged(picture: ImageBitmap | OffscreenCanvas, size: number): OffscreenCanvas {
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * size));
  if (width * height > MAX_PIXELS) throw tooLarge(`That is ${width} × ${height} pixels.`);
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 0, 0, width, height);
  if (picture instanceof ImageBitmap) picture.close();
  return context.canvas;
}

/** Layout rounds a width, and a tall picture's ratio would make a whole pixel of that. */
async function fixNaturalSize(element: FxSprite): Promise<void> {
  if (element.matches('fx-text, [width], [height]')) return;
  await element.rendered();
  const { containIntrinsicWidth, containIntrinsicHeight } = getComputedStyle(element);
  element.style.width = containIntrinsicWidth;
  element.style.height = containIntrinsicHeight;
}

/** The element's picture at its full size. An element keeps to what a phone can show, and a file need not. */
async function fullPicture(element: FxSprite): Promise<ImageBitmap | OffscreenCanvas> {
  await element.rendered();
  const scene = coreOf(element)!.client.scene(performance.now());
  const full = scene && layOut(scene, 1);
  if (!full || renderer().gpu.plan(scene).layout.density === full.density) {
    return createImageBitmap(await element.toBlob());
  }
  const size = `${full.frame.width} × ${full.frame.height} pixels`;
  if (Math.max(full.frame.width, full.frame.height) > MAX_SIDE) {
    throw tooLarge(`That is ${size}, and the most is 8,192 a side.`);
  }
  try {
    return drawAlone(scene);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw tooLarge(`This device cannot draw ${size} with these effects.`);
  }
}

async function draw(element: FxSprite, size: number): Promise<OffscreenCanvas> {
  await fixNaturalSize(element);
  // Pixel art comes on its own grid, at any density.
  return enlarged(await fullPicture(element), element.hasAttribute('pixelated') ? size : 1);
}

export async function capture(
  shots: readonly Shot[],
  { art, size, checkFrame }: CaptureOptions,
  { signal, advance }: Job,
): Promise<OffscreenCanvas[]> {
  const { name } = shots[0].tag;
  const density = name === 'fx-text' ? size : size / scaleOf(art.picture);
  const studio = document.createElement('div');
  const element = studio.appendChild(document.createElement(name)) as FxSprite;
  studio.className = 'playground-studio';
  studio.inert = true;
  studio.style.zoom = String(density / devicePixelRatio);

  const settings = { ...renderer().gpu.settings };
  configure(UNBOUNDED);
  document.body.append(studio);
  try {
    const frames: OffscreenCanvas[] = [];
    for (const { tag, time } of shots) {
      applyTag(
        element,
        withAttributes(tag, { paused: true, time: `${time}`, motion: 'always' }),
        art,
      );
      const frame = await draw(element, size);
      signal.throwIfAborted();
      checkFrame?.(frame);
      if (frame.width * frame.height * shots.length > MAX_PIXELS) {
        throw tooLarge(
          `That is ${shots.length} frames of ${frame.width} × ${frame.height} pixels.`,
        );
      }
      frames.push(frame);
      advance();
    }
    return frames;
  } finally {
    studio.remove();
    configure(settings);
  }
}

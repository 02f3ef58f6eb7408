// Draws pictures for a file, on an element of its own: the one on the stage is zoomed to fit.
import { configure, type FxSprite } from '../../../entries/index.js';
import { renderer } from '../../../renderer/display/renderer.js';
import type { Art } from '../files/art.js';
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

function tooLarge(cause: string): Error {
  return new Error(`${cause} Choose a smaller size, or fewer frames.`);
}

function enlarged(picture: ImageBitmap, size: number): OffscreenCanvas {
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * size));
  if (width * height > MAX_PIXELS) throw tooLarge(`That is ${width} × ${height} pixels.`);
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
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

async function draw(element: FxSprite, density: number, size: number): Promise<OffscreenCanvas> {
  await fixNaturalSize(element);
  const picture = await createImageBitmap(await element.toBlob());
  // Pixel art comes on its own grid, at any density.
  if (element.hasAttribute('pixelated')) return enlarged(picture, size);
  // `offsetWidth` is rounded.
  const isShrunk = picture.width < Math.floor((element.offsetWidth - 1) * density);
  if (isShrunk) throw tooLarge('This device cannot draw it that large.');
  return enlarged(picture, 1);
}

/** `size` multiplies the art's own size, whatever its `scale` and the screen's density. */
export async function capture(
  shots: readonly Shot[],
  art: Art,
  size: number,
  { signal, advance }: Job,
): Promise<OffscreenCanvas[]> {
  const { name, attributes } = shots[0].tag;
  const scale = Number(attributes.scale) > 0 ? Number(attributes.scale) : 1;
  const density = size / scale;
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
      const frame = await draw(element, density, size);
      signal.throwIfAborted();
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

// The browser as a painter. A replica of the content, with its computed styles and its files, goes
// into the `foreignObject` of an SVG image, which can be drawn on a canvas.
import type { Rect } from '../../../chain/picture.js';
import type { Layer } from '../../layer.js';
import type { Asset } from '../assets.js';
import { ancestry, isClippedToText } from '../flat-tree.js';
import { type Item, paintingOf, type Part } from '../stack.js';
import type { PaintContext } from './context.js';
import { Replica } from './replica.js';
import { Slices } from './slices.js';
import { loadTrimmed, type TrimmedImage } from './svg-image.js';

export { emptyBoxInk } from './empty-box.js';

/** `area` is what the whole image covers. */
function partOf(asset: Asset<TrimmedImage>, area: Rect): Part {
  let layer: Layer | undefined;
  return () => {
    const { image, key, painted } = asset.value!;
    if (layer || !painted) return layer;
    const { x, y, width, height } = area;
    const bounds = {
      x: x + painted.x * width,
      y: y + painted.y * height,
      width: painted.width * width,
      height: painted.height * height,
    };
    const paint = (context: CanvasRenderingContext2D): void =>
      context.drawImage(image, x, y, width, height);
    const ink = { description: `${key} ${JSON.stringify(area)}`, bounds, paint };
    layer = { content: paintingOf([{ content: ink, clips: [] }]) };
    return layer;
  };
}

function slicesOf(element: Element, items: Item[], { linesApart }: PaintContext): Slices {
  const isUnderlaid = ancestry(element).some(isClippedToText);
  // A background that shows through text, and an ellipsis, need that text in their own slice.
  const needsItsText = isUnderlaid || getComputedStyle(element).textOverflow !== 'clip';
  return new Slices(items, { isUnderlaid, linesApart: linesApart && !needsItsText });
}

/**
 * Paints an element with its content. Of `items`, those that are drawn on the GPU stay as they are,
 * and the rest become slices of the replica between them, which `clips` cut.
 */
export function replicate(
  element: Element,
  items: Item[],
  clips: Item['clips'],
  context: PaintContext,
): Item[] {
  const { assets } = context;
  const slices = slicesOf(element, items, context);
  const replica = new Replica(element, slices, context);
  const { width, height } = replica.area;
  return slices.order.flatMap((entry) => {
    if (typeof entry !== 'number') return entry;
    if (assets.incomplete || !width || !height) return [];
    const markup = replica.markup(entry);
    const asset = assets.load(markup, element, () => loadTrimmed(markup));
    return {
      content: partOf(asset, replica.area),
      clips,
      node: element,
      holdsLines: slices.holdsLines(entry),
    };
  });
}

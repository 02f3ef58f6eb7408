// The pictures that the browser paints as a part of a replica.
import type { Bitmap } from '../../bitmap.js';
import { VideoImage } from '../../media.js';
import { context2d } from '../../paint.js';
import type { Snapshot } from '../drawing.js';
import { readEdges } from '../lengths.js';
import { readReplaced } from '../replaced.js';
import type { PaintContext } from './context.js';

const encoded = new WeakMap<Bitmap, { version: number; url: string }>();

function encode(bitmap: Bitmap): string {
  const { source, width, height, version } = bitmap;
  if (encoded.get(bitmap)?.version !== version) {
    const context = context2d(width, height);
    context.drawImage(source, 0, 0, width, height);
    encoded.set(bitmap, { version, url: context.canvas.toDataURL() });
  }
  return encoded.get(bitmap)!.url;
}

function contentSize(style: CSSStyleDeclaration): [number, number] {
  const size: [number, number] = [parseFloat(style.width), parseFloat(style.height)];
  if (style.boxSizing !== 'border-box') return size;
  for (const pattern of ['padding-*', 'border-*-width']) {
    const [top, right, bottom, left] = readEdges(style, pattern, 1);
    size[0] -= left + right;
    size[1] -= top + bottom;
  }
  return size;
}

/** The `srcset` of an `<img>` that shows what an image, a canvas or a video does, if anything. */
export function srcsetOf(
  element: Element,
  style: CSSStyleDeclaration,
  { ruler: { ratio }, assets, drawing }: PaintContext,
): string | undefined {
  const size = contentSize(style);
  if (!(size[0] > 0 && size[1] > 0)) return undefined;
  const box = { size, pixels: [size[0] * ratio, size[1] * ratio], ratio } as const;
  const picture = readReplaced(element, style, box, assets);
  if (!picture) return undefined;
  const { bitmap, naturalSize, media } = picture;
  if (media) drawing.media.push(media);
  drawing.holdsVideoFrame ||= media instanceof VideoImage;
  media?.refresh();
  return `${encode(bitmap)} ${bitmap.width / naturalSize[0]}x`;
}

/** An image of one of our elements, for the corner of its container. */
export function snapshotImage({ canvas, place: { x, y, width, height } }: Snapshot): HTMLElement {
  const image = Object.assign(document.createElement('img'), { src: canvas.toDataURL() });
  image.style.cssText = `display: block; margin: ${y}px 0 0 ${x}px; width: ${width}px; height: ${height}px`;
  return image;
}

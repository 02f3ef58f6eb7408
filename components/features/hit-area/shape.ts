// The outline of what is opaque in a scene, as SVG path data.
import type { Rect } from '../../../chain/picture.js';
import type { Scene } from '../../../sources/scene.js';
import { silhouetteOf } from './silhouette.js';

const HALF_OPAQUE = 128;
/** A larger picture is traced at less than one sample for each CSS pixel. */
const MAX_SAMPLES = 2 ** 19;
/** A video's shape is traced anew for each of its frames. */
const MAX_LIVE_SAMPLES = 2 ** 14;
/** The paths that are kept take about this many characters. */
const MAX_CACHED_LENGTH = 4e6;
/** Browsers count a path's edge as inside, where a box's right and bottom edges are not. */
const NUDGE = 0.02;

/** By their silhouettes' keys, so that equal elements and recurring frames are traced once. */
const cache = new Map<number, string>();
let cachedLength = 0;

/** Rectangles that cover the opaque pixels. A run joins an equal one in the row above. */
function opaqueRects({ width, height, data }: ImageData): Rect[] {
  const rects: Rect[] = [];
  let above = new Map<number, Rect>();
  for (let y = 0; y < height; y++) {
    const isOpaque = (x: number): boolean => data[(y * width + x) * 4 + 3] >= HALF_OPAQUE;
    const row = new Map<number, Rect>();
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && isOpaque(x)) x++;
      if (x === start) continue;
      let rect = above.get(start);
      if (rect?.width !== x - start) {
        rect = { x: start, y, width: x - start, height: 0 };
        rects.push(rect);
      }
      rect.height++;
      row.set(start, rect);
    }
    above = row;
  }
  return rects;
}

/** `area` is what the image covers. */
function trace(image: ImageData, area: Rect): string {
  const round = (length: number): number => +(length - NUDGE).toFixed(2);
  const across = (x: number): number => round(area.x + (x * area.width) / image.width);
  const down = (y: number): number => round(area.y + (y * area.height) / image.height);
  const boxes = opaqueRects(image).map(
    ({ x, y, width, height }) =>
      `M${across(x)} ${down(y)}H${across(x + width)}V${down(y + height)}H${across(x)}Z`,
  );
  return boxes.join('') || 'M0 0';
}

/** Where a scene's picture, before effects, is at least half opaque. In CSS pixels of its box. */
export function shapeOf(scene: Scene): string {
  const silhouette = silhouetteOf(scene);
  const known = cache.get(silhouette.key);
  if (known) return known;

  const area = silhouette.bounds;
  const samples = silhouette.live ? MAX_LIVE_SAMPLES : MAX_SAMPLES;
  const detail = Math.min(1, Math.sqrt(samples / (area.width * area.height)));
  const [width, height] = [area.width, area.height].map((length) => Math.ceil(length * detail));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.scale(width / area.width, height / area.height);
  context.translate(-area.x, -area.y);
  silhouette.paint(context);
  const path = trace(context.getImageData(0, 0, width, height), area);

  if (cachedLength > MAX_CACHED_LENGTH) {
    cache.clear();
    cachedLength = 0;
  }
  cache.set(silhouette.key, path);
  cachedLength += path.length;
  return path;
}

import type { Rect } from '../chain/picture.js';

/** Something to paint on a 2D canvas: a box, or the text of one node. Lengths are device pixels. */
export interface Ink {
  /** Equal for equal pixels. */
  readonly description: string;
  /** All that it touches. */
  readonly bounds: Rect;
  /** It may leave the context in any state. */
  paint(context: CanvasRenderingContext2D): void;
}

export function enclose(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function grow({ x, y, width, height }: Rect, reach: number): Rect {
  return { x: x - reach, y: y - reach, width: width + 2 * reach, height: height + 2 * reach };
}

/** The whole pixels that all of some rectangles touch. It has no size where there are none. */
export function intersect(rects: readonly Rect[]): Rect {
  const x = Math.floor(Math.max(...rects.map((rect) => rect.x)));
  const y = Math.floor(Math.max(...rects.map((rect) => rect.y)));
  const right = Math.ceil(Math.min(...rects.map((rect) => rect.x + rect.width)));
  const bottom = Math.ceil(Math.min(...rects.map((rect) => rect.y + rect.height)));
  return { x, y, width: Math.max(0, right - x) || 0, height: Math.max(0, bottom - y) || 0 };
}

export function overlaps(a: Rect, b: Rect): boolean {
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  return across && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** One of a computed `text-shadow` or `box-shadow`. */
export interface Shadow {
  color: string;
  x: number;
  y: number;
  blur: number;
  spread: number;
}

/** A computed shadow has its colour first, and then its lengths in `px`. */
const SHADOW = /(\w+\([^)]*\)|[a-z]+)((?: [-\d.e+]+px)+)/g;
/** A blur radius is two standard deviations, and nothing shows past three. */
const BLUR_REACH = 1.5;

export function parseShadows(text: string, ratio: number): Shadow[] {
  return [...text.matchAll(SHADOW)].map(([, color, lengths]) => {
    const numbers = lengths.trim().split(' ');
    const [x, y, blur = 0, spread = 0] = numbers.map((length) => parseFloat(length) * ratio);
    return { color, x, y, blur, spread };
  });
}

/** A rectangle with the shadows that it casts. */
export function withShadows(rect: Rect, shadows: readonly Shadow[]): Rect {
  const cast = shadows.map(({ x, y, blur, spread }) =>
    grow({ ...rect, x: rect.x + x, y: rect.y + y }, blur * BLUR_REACH + spread),
  );
  return enclose([rect, ...cast]);
}

// Computed lengths and corners, in device pixels.
import type { Rect } from '../../chain/picture.js';
import type { Radius, RoundedRect } from '../layer.js';

/** Top, right, bottom and left. */
export type Edges = readonly [number, number, number, number];

export const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/** A list of computed values, each a percentage, a length, or a `calc()` of both. */
export function parseLengths(text: string): [share: number, length: number][] {
  const values = text.replace(/([+-]) /g, '$1').match(/calc\(.*?\)|\S+/g) ?? [];
  return values.map((value) => [
    Number(/[-+\d.e]+(?=%)/.exec(value)) / 100,
    Number(/[-+\d.e]+(?=px)/.exec(value)),
  ]);
}

/** The four lengths of a property, named with a `*` for the side: `border-*-width`. */
export function readEdges(style: CSSStyleDeclaration, pattern: string, ratio: number): Edges {
  const [top, right, bottom, left] = SIDES.map(
    (side) => (parseFloat(style.getPropertyValue(pattern.replace('*', side))) || 0) * ratio,
  );
  return [top, right, bottom, left];
}

/** The room that an element's scrollbars take, in CSS pixels. */
export function gutterOf(element: Element, style: CSSStyleDeclaration): number {
  const border = readEdges(style, 'border-*-width', 1).reduce((sum, width) => sum + width);
  const { offsetWidth, offsetHeight, clientWidth, clientHeight } = element as HTMLElement;
  const gutter = offsetWidth - clientWidth + offsetHeight - clientHeight - border;
  // Each of the four is rounded.
  return gutter > 2 ? gutter : 0;
}

/** To whole pixels, edge by edge, as browsers paint a box. */
export function snap({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.round(x), Math.round(y)];
  const [right, bottom] = [Math.round(x + width), Math.round(y + height)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A border box, snapped and with its corners. */
export function withCorners(rect: Rect, style: CSSStyleDeclaration, ratio: number): RoundedRect {
  const box = snap(rect);
  if (style.borderRadius === '0px') return box;
  const radii = CORNERS.map((corner): Radius => {
    const [x, y = x] = parseLengths(style.getPropertyValue(`border-${corner}-radius`));
    return [x[0] * box.width + x[1] * ratio, y[0] * box.height + y[1] * ratio];
  });
  // As in CSS, corners that would overlap all shrink alike.
  const [topLeft, topRight, bottomRight, bottomLeft] = radii;
  const across = Math.max(topLeft[0] + topRight[0], bottomLeft[0] + bottomRight[0]);
  const down = Math.max(topLeft[1] + bottomLeft[1], topRight[1] + bottomRight[1]);
  const scale = Math.min(1, box.width / (across || 1), box.height / (down || 1));
  return { ...box, radii: radii.map(([x, y]) => [x * scale, y * scale]) };
}

/** The shape inside a border or a padding. */
export function inset(shape: RoundedRect, [top, right, bottom, left]: Edges): RoundedRect {
  const x = shape.x + left;
  const y = shape.y + top;
  const width = Math.max(0, shape.width - left - right);
  const height = Math.max(0, shape.height - top - bottom);
  const across = [left, right, right, left];
  const down = [top, top, bottom, bottom];
  const radii = shape.radii?.map(([radiusX, radiusY], corner): Radius => [
    Math.max(0, radiusX - across[corner]),
    Math.max(0, radiusY - down[corner]),
  ]);
  return { x, y, width, height, radii };
}

export function trace(context: CanvasPath, { x, y, width, height, radii }: RoundedRect): void {
  const corners = radii?.map(([radiusX, radiusY]) => ({ x: radiusX, y: radiusY }));
  context.roundRect(x, y, width, height, corners ?? 0);
}

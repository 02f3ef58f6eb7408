// How much larger than its CSS size an element shows.
import { parentOf } from './flat-tree.js';

/** The product of a factor over an element and all above it. Elements that ask together share the work. */
function accumulated(
  factorOf: (style: CSSStyleDeclaration) => number,
): (element: Element) => number {
  const products = new Map<Element, number>();
  const productOf = (element: Element | undefined): number => {
    if (!element) return 1;
    if (!products.has(element)) {
      if (!products.size) queueMicrotask(() => products.clear());
      products.set(element, factorOf(getComputedStyle(element)) * productOf(parentOf(element)));
    }
    return products.get(element)!;
  };
  return productOf;
}

const computedZoomOf = accumulated(({ zoom }) => Number(zoom) || 1);

/** Its CSS `zoom`. WebKit has no `currentCSSZoom`. */
export function zoomOf(element: Element): number {
  return element.currentCSSZoom ?? computedZoomOf(element);
}

/** How much `scale` and `transform` enlarge it, along the axis where they do most. */
export const scaleOf = accumulated(({ scale, transform }) => {
  const [x = 1, y = x] = scale.split(' ').map((factor) => Math.abs(Number(factor)) || 1);
  if (!transform.startsWith('matrix')) return Math.max(x, y);
  const { a, b, c, d } = new DOMMatrix(transform);
  return Math.max(x, y) * Math.max(Math.hypot(a, b), Math.hypot(c, d));
});

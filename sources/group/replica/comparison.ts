// Holds the layout of a replica to the page's, so that what could not be copied is an error.
import type { Rect } from '../../../chain/picture.js';
import { grow } from '../../ink.js';
import { isElement } from '../flat-tree.js';
import type { Ruler } from '../ruler.js';
import { hasLegacyZoom } from './legacy-zoom.js';

/** A node and its copy. */
export interface Pair {
  original: Element | Text;
  copy: Element | Text;
  /** How far past its box it may paint, in CSS pixels. Absent where a box around it cuts it. */
  reach?: number;
  /** Their CSS `zoom`, relative to that of the element that is painted. */
  zoom: number;
}

/** In CSS pixels. WebKit rounds the rectangles of text. */
const TOLERANCE = 1.1;
const RECT_KEYS = ['x', 'y', 'width', 'height'] as const;

const hasArea = ({ width, height }: Rect): boolean => width * height > 0;

/** An element itself, or the one that a text is in. */
export function elementOf(node: Element | Text): Element {
  if (isElement(node)) return node;
  return node.parentElement ?? node.assignedSlot ?? (node.getRootNode() as ShadowRoot).host;
}

/** The inside of an `<svg>` or a `<select>` is laid out by that alone. */
function isComparable(element: Element): boolean {
  return !(element as SVGElement).ownerSVGElement && !element.closest('option, optgroup');
}

/** It measures in the picture's pixels, while the copies are in the page. */
export class Comparison {
  readonly #ruler: Ruler;
  readonly #range = new Range();
  readonly #shift: [x: number, y: number];

  /** Copies are placed as if that of `anchor` lay on its original. */
  constructor(anchor: Pair, ruler: Ruler) {
    this.#ruler = ruler;
    const [from, to] = [anchor.copy, anchor.original].map((node) =>
      this.#rectOf(node, anchor.zoom),
    );
    this.#shift = [to.x - from.x, to.y - from.y];
  }

  placeOf(copy: Node, zoom = 1): Rect {
    const rect = this.#rectOf(copy, zoom);
    return { ...rect, x: rect.x + this.#shift[0], y: rect.y + this.#shift[1] };
  }

  /** Moves a fixed or a sticky copy into place: no image has the page's viewport, or its scrolling. */
  align({ original, copy, zoom }: Pair): void {
    if (!isElement(original) || !/fixed|sticky/.test(getComputedStyle(original).position)) return;
    const { style } = copy as HTMLElement;
    style.translate = '';
    const [wanted, found] = [this.#rectOf(original, zoom), this.placeOf(copy, zoom)];
    const [x, y] = [wanted.x - found.x, wanted.y - found.y].map(
      (px) => px / this.#ruler.ratio / zoom,
    );
    if (x || y) style.translate = `${x}px ${y}px`;
  }

  isAlike({ original, copy, zoom }: Pair): boolean {
    if (!isComparable(elementOf(original))) return true;
    const [wanted, found] = [this.#rectOf(original, zoom), this.placeOf(copy, zoom)];
    const tolerance = TOLERANCE * this.#ruler.ratio;
    const agrees = (name: keyof Rect): boolean => Math.abs(wanted[name] - found[name]) <= tolerance;
    return RECT_KEYS.every(agrees) || !(hasArea(wanted) || hasArea(found));
  }

  /** All that a copy may paint on. */
  areaOf({ original, reach, zoom }: Pair): Rect | undefined {
    if (reach === undefined) return undefined;
    const rect = this.#rectOf(original, zoom);
    const hasBox = rect.width + rect.height > 0 || elementOf(original).getClientRects().length > 0;
    return hasBox ? grow(rect, reach * this.#ruler.ratio * zoom) : undefined;
  }

  #rectOf(node: Node, zoom: number): Rect {
    if (!isElement(node)) this.#range.selectNodeContents(node);
    const { x, y, width, height } = (isElement(node) ? node : this.#range).getBoundingClientRect();
    const scale = hasLegacyZoom() ? zoom : 1;
    return this.#ruler.locate(new DOMRect(x * scale, y * scale, width * scale, height * scale));
  }
}

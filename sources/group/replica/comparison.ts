// Holds the layout of a replica to the page's, so that what could not be copied is an error.
import type { Rect } from '../../../chain/picture.js';
import { grow } from '../../ink.js';
import { isElement } from '../flat-tree.js';
import { Refusal } from '../refusal.js';
import type { Ruler } from '../ruler.js';

/** A node and its copy. */
export interface Pair {
  original: Element | Text;
  copy: Element | Text;
  /** How far past its box it may paint, in CSS pixels. Absent where a box around it cuts it. */
  reach?: number;
}

/** In CSS pixels. WebKit rounds the rectangles of text. */
const TOLERANCE = 1.1;

const hasArea = ({ width, height }: Rect): boolean => width * height > 0;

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
    const [from, to] = [this.#rectOf(anchor.copy), this.#rectOf(anchor.original)];
    this.#shift = [to.x - from.x, to.y - from.y];
  }

  placeOf(copy: Node): Rect {
    const rect = this.#rectOf(copy);
    return { ...rect, x: rect.x + this.#shift[0], y: rect.y + this.#shift[1] };
  }

  /** Moves a fixed or a sticky copy into place: no image has the page's viewport, or its scrolling. */
  align({ original, copy }: Pair): void {
    if (!isElement(original) || !/fixed|sticky/.test(getComputedStyle(original).position)) return;
    const [wanted, found] = [this.#rectOf(original), this.placeOf(copy)];
    const [x, y] = [wanted.x - found.x, wanted.y - found.y].map((px) => px / this.#ruler.ratio);
    if (x || y) (copy as HTMLElement).style.translate = `${x}px ${y}px`;
  }

  /** Throws where a copy is not laid out as its original. Gives all that it may paint on. */
  check({ original, copy, reach }: Pair): Rect | undefined {
    const { ratio } = this.#ruler;
    const element = isElement(original)
      ? original
      : (original.parentElement ??
        original.assignedSlot ??
        (original.getRootNode() as ShadowRoot).host);
    const wanted = this.#rectOf(original);
    const found = isComparable(element) ? this.placeOf(copy) : wanted;
    const isAlike = (['x', 'y', 'width', 'height'] as const).every(
      (name) => Math.abs(wanted[name] - found[name]) <= TOLERANCE * ratio,
    );
    if (!isAlike && (hasArea(wanted) || hasArea(found))) {
      const reason =
        'is laid out by something that no script can read, such as a closed shadow root';
      throw new Refusal(element, reason);
    }
    const hasBox = wanted.width + wanted.height > 0 || element.getClientRects().length > 0;
    return reach !== undefined && hasBox ? grow(wanted, reach * ratio) : undefined;
  }

  #rectOf(node: Node): Rect {
    const { locate } = this.#ruler;
    if (isElement(node)) return locate(node.getBoundingClientRect());
    this.#range.selectNodeContents(node);
    return locate(this.#range.getBoundingClientRect());
  }
}

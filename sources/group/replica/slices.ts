import { overlaps } from '../../ink.js';
import { hasInk } from '../box-ink.js';
import { isElement } from '../flat-tree.js';
import type { Item, Replicated } from '../stack.js';
import { elementOf } from './comparison.js';

/** Each slice is an image of the whole replica, so their number must not grow with the content. */
const MAX_EXACT_SLICES = 8;

const isReplicated = (content: Item['content']): content is Replicated => 'node' in content;

const isPositioned = ({ node, pseudo }: Replicated): boolean =>
  getComputedStyle(node as Element, pseudo).position !== 'static';

function rectOf(node: Node, range: Range): DOMRect {
  if (isElement(node)) return node.getBoundingClientRect();
  range.selectNode(node);
  return range.getBoundingClientRect();
}

/** Whether it is text that has no colour and no box of its own to show. */
function isClearText({ node, pseudo, inLine }: Replicated): boolean {
  const isBox = isElement(node);
  if (isBox && !pseudo && !(inLine && node.textContent.trim())) return false;
  const style = getComputedStyle(elementOf(node as Element | Text), pseudo);
  return style.webkitTextFillColor === 'rgba(0, 0, 0, 0)' && !(isBox && hasInk(style));
}

export interface SliceOptions {
  linesApart: boolean;
  /** A background in the first slice shows through the text, which it can only do in that slice. */
  isUnderlaid: boolean;
}

/** Cuts what the browser paints into slices, which lie between what is drawn on the GPU. */
export class Slices {
  /** From the bottom up. A number stands for a slice. */
  readonly order: (Item | number)[] = [0];
  /** The elements whose pictures or layers are drawn on the GPU. */
  readonly apart = new Set<Element>();
  readonly #slices = new Map<Node, Record<string, number | undefined>>();

  /** Present where lines have slices of their own. */
  readonly #ofLines?: Set<number>;
  #count = 1;

  constructor(items: readonly Item[], { linesApart, isUnderlaid }: SliceOptions) {
    if (linesApart) this.#ofLines = new Set();
    const cuts = items.filter(
      ({ content }, i) => isReplicated(content) && i > 0 && !isReplicated(items[i - 1].content),
    );
    const isExact = cuts.length < MAX_EXACT_SLICES;
    const range = new Range();
    let slice = 0;
    /** The slice for the lines over `slice`, once there are any. */
    let lines: number | undefined;
    /** The boxes of what is drawn on the GPU over the current slice. */
    let above: DOMRect[] = [];
    for (const item of items) {
      const { content, element } = item;
      if (!isReplicated(content)) {
        this.order.push(item);
        this.apart.add(element!);
        above.push(element!.getBoundingClientRect());
        continue;
      }
      const { node, pseudo = '', inLine } = content;
      if (isUnderlaid && isClearText(content)) {
        this.#assign(node, pseudo, 0);
        continue;
      }
      // Among many, a node stays in the slice below unless its box overlaps one of theirs.
      const rect = isExact ? undefined : rectOf(node, range);
      const isOverLines = isExact && !!lines && !inLine && isPositioned(content);
      if (isOverLines || above.some((other) => !rect || overlaps(other, rect))) {
        slice = this.#addSlice();
        lines = undefined;
        above = [];
      }
      const isApart = linesApart && inLine;
      if (isApart) this.#ofLines!.add((lines ??= this.#addSlice()));
      this.#assign(node, pseudo, isApart ? lines! : slice);
    }
  }

  holdsLines(slice: number): boolean {
    return this.#ofLines?.has(slice) ?? true;
  }

  /** Nothing, for a node that goes with its parent. */
  of(node: Node, pseudo = ''): number | undefined {
    return this.#slices.get(node)?.[pseudo];
  }

  #assign(node: Node, pseudo: string, slice: number): void {
    this.#slices.set(node, { ...this.#slices.get(node), [pseudo]: slice });
  }

  #addSlice(): number {
    this.order.push(this.#count);
    return this.#count++;
  }
}

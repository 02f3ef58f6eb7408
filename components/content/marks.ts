// The selection and the focus ring of content that cannot be seen. They lie over the picture, where
// no effect touches them.
import type { Rect } from '../../chain/picture.js';
import { type Landmarks, Ruler } from '../../sources/group/ruler.js';
import { ancestry } from '../dom/flat-tree.js';

interface Mark {
  rect: DOMRect;
  className: string;
  style?: Partial<CSSStyleDeclaration>;
}

/** Chromium keeps the selection in a shadow root apart from the document's. */
type Root = (Document | ShadowRoot) & { getSelection?(): Selection | null };

/** The selection, where it takes in some of an element. */
function selectedRange(host: Element): Range | undefined {
  const selection =
    (host.getRootNode() as Root).getSelection?.() ?? host.ownerDocument.getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  return range && !range.collapsed && range.intersectsNode(host) ? range : undefined;
}

function selectionMarks(host: Element, selected: Range): Mark[] {
  const marks: Mark[] = [];
  const part = new Range();
  const texts = host.ownerDocument.createTreeWalker(host, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (!selected.intersectsNode(text)) continue;
    const style = getComputedStyle(text.assignedSlot ?? text.parentElement!);
    if ((style.userSelect ?? style.webkitUserSelect) === 'none') continue;
    part.setStart(text, text === selected.startContainer ? selected.startOffset : 0);
    part.setEnd(text, text === selected.endContainer ? selected.endOffset : text.length);
    for (const rect of part.getClientRects()) marks.push({ rect, className: 'mark selection' });
  }
  return marks;
}

/** The element inside the host that shows its focus. */
function focusedIn(host: Element): Element | undefined {
  let focused = host.ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (!focused || focused === host || !ancestry(focused).includes(host)) return undefined;
  return focused.matches(':focus-visible') ? focused : undefined;
}

function focusMarks(focused: Element): Mark[] {
  const { outlineStyle, outlineWidth, outlineColor, outlineOffset, borderRadius } =
    getComputedStyle(focused);
  const style = { outlineStyle, outlineWidth, outlineColor, outlineOffset, borderRadius };
  return [...focused.getClientRects()].map((rect) => ({ rect, className: 'mark', style }));
}

function nodeOf({ className, style }: Mark, { x, y, width, height }: Rect): HTMLElement {
  const node = Object.assign(document.createElement('div'), { className });
  const place = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(node.style, style, place);
  return node;
}

export class Marks {
  readonly #host: Element;
  readonly #landmarks: Landmarks;
  readonly #parent: Element;
  #shown: HTMLElement[] = [];
  #next?: HTMLElement[];

  constructor(host: Element, landmarks: Landmarks, parent: Element) {
    this.#host = host;
    this.#landmarks = landmarks;
    this.#parent = parent;
  }

  get showing(): boolean {
    return this.#shown.length > 0;
  }

  /** A change of the selection may change them. */
  get followSelection(): boolean {
    return this.showing || !!selectedRange(this.#host);
  }

  read(withSelection: boolean): void {
    const host = this.#host;
    const selected = withSelection ? selectedRange(host) : undefined;
    const focused = focusedIn(host);
    this.#next = [];
    if (!selected && !focused) return;
    this.#next = Ruler.measure(this.#landmarks, 1, ({ locate }) => {
      const marks = selected ? selectionMarks(host, selected) : [];
      if (focused) marks.push(...focusMarks(focused));
      return marks.map((mark) => nodeOf(mark, locate(mark.rect)));
    });
  }

  /** Shows those that were read, or none. */
  write(wanted: boolean): void {
    const next = wanted ? this.#next : [];
    this.#next = undefined;
    if (!next) return;
    for (const node of this.#shown) node.remove();
    for (const node of next) this.#parent.append(node);
    this.#shown = next;
  }
}

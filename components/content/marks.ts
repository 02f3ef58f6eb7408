// The selection, the caret and the focus ring of content that cannot be seen. They lie over the picture, where
// no effect touches them.
import type { Rect } from '../../chain/picture.js';
import { Ruler } from '../../sources/group/ruler.js';
import { ancestry } from '../dom/flat-tree.js';
import type { Cover } from './cover.js';
import { caretColor, fieldMark, hidesCaret, isField, type Mark } from './field-mark.js';

/** Chromium keeps the selection in a shadow root apart from the document's. */
type Root = (Document | ShadowRoot) & { getSelection?(): Selection | null };

function rangeAround(element: Element): Range | undefined {
  const selection =
    (element.getRootNode() as Root).getSelection?.() ?? element.ownerDocument.getSelection();
  return selection?.rangeCount ? selection.getRangeAt(0) : undefined;
}

/** The selection, where it takes in some of an element. */
function selectedRange(host: Element): Range | undefined {
  const range = rangeAround(host);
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

function caretMarks(focused: Element): Mark[] {
  if (isField(focused)) return hidesCaret(focused) ? [] : [fieldMark(focused)];
  const range = (focused as HTMLElement).isContentEditable ? rangeAround(focused) : undefined;
  if (!range?.collapsed) return [];
  // In an empty line, a range has no rectangle.
  const { startContainer: start } = range;
  const line = start.nodeType === Node.ELEMENT_NODE ? (start as Element) : focused;
  const { x, y, height } =
    range.getClientRects()[0] ?? (line.querySelector('br') ?? line).getBoundingClientRect();
  const style = { color: caretColor(getComputedStyle(focused)) };
  return [{ rect: new DOMRect(x, y, 0, height), className: 'mark caret', style }];
}

function nodeOf(
  { className, style, content = [] }: Mark,
  { x, y, width, height }: Rect,
): HTMLElement {
  const node = Object.assign(document.createElement('div'), { className });
  const place = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(node.style, style, place);
  node.append(...content);
  return node;
}

/** What is to show over the picture. */
interface Reading {
  marks: [Mark, HTMLElement][];
  /** The field that shows itself. */
  revealed?: Rect;
}

export class Marks {
  readonly #host: Element;
  readonly #cover: Cover;
  #shown: HTMLElement[] = [];
  #next?: Reading;

  constructor(host: Element, cover: Cover) {
    this.#host = host;
    this.#cover = cover;
  }

  get showing(): boolean {
    return this.#shown.length > 0;
  }

  /** A change of the selection may change them. */
  get followSelection(): boolean {
    return this.showing || !!selectedRange(this.#host);
  }

  read(): void {
    const host = this.#host;
    const selected = this.#cover.bare ? undefined : selectedRange(host);
    const focused = focusedIn(host);
    this.#next = { marks: [] };
    if (!selected && !focused) return;
    this.#next = Ruler.measure(this.#cover.landmarks, 1, ({ locate }) => {
      const marks = selected ? selectionMarks(host, selected) : [];
      if (focused) marks.push(...focusMarks(focused), ...caretMarks(focused));
      const isRevealed = focused && isField(focused) && hidesCaret(focused);
      return {
        marks: marks.map((mark) => [mark, nodeOf(mark, locate(mark.rect))]),
        revealed: isRevealed ? locate(focused.getBoundingClientRect()) : undefined,
      };
    });
  }

  /** Shows those that were read since the last call. */
  write(): void {
    const next = this.#next;
    this.#next = undefined;
    if (!next) return;
    for (const node of this.#shown) node.remove();
    for (const [{ scroll }, node] of next.marks) {
      this.#cover.origin.append(node);
      if (scroll) node.scrollTo(scroll);
    }
    this.#shown = next.marks.map(([, node]) => node);
    this.#cover.reveal(next.revealed);
  }

  clear(): void {
    this.#next = { marks: [] };
    this.write();
  }
}

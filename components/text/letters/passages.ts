// Reads a text's content in reading order, with what its markup and CSS ask of each part.
import { flatChildren, isElement, isText } from '../../../sources/group/flat-tree.js';
import { type ParsedType, parseAttribute, POSITIVE, TIME } from '../../attributes/types.js';
import { isOurs, nestedContent } from '../../content/members.js';
import { LETTERS_PROPERTY } from '../attributes.js';

/** Stands for an icon in a text. */
export const ICON = '\ufffc';

const ICONS = 'img, svg, canvas, video, input, select, textarea, progress, meter, button';

/** A text node, an icon, or the start or end of another element. */
export interface Passage {
  node: Node;
  /** For an element: {@link ICON}, a line break or nothing. */
  text: string;
  /** A chain. */
  motions: string;
  speed: number;
  /** Milliseconds to wait before it. */
  pause: number;
}

/** What a node takes from the elements around it. */
type Scope = Pick<Passage, 'motions' | 'speed'>;

/** It arrives and moves as a whole, as one letter. */
function isIcon(element: Element, { display }: CSSStyleDeclaration): boolean {
  if (element.matches(ICONS) || nestedContent.has(element)) return true;
  if (element.textContent.trim()) return false;
  const isLeaf = !element.firstElementChild && !element.shadowRoot;
  return isOurs(element) || (isLeaf && display.startsWith('inline-'));
}

export function areSame(a: readonly Passage[], b: readonly Passage[]): boolean {
  const keys = ['node', 'text', 'motions', 'speed', 'pause'] as const;
  return a.length === b.length && a.every((one, i) => keys.every((key) => one[key] === b[i][key]));
}

export class PassageReader {
  readonly passages: Passage[] = [];
  readonly problems: string[] = [];
  readonly #ownMotions: string;

  constructor(host: Element) {
    this.#ownMotions = host.getAttribute('letters') ?? '';
    this.#addNodes(host.childNodes, { motions: this.#motionsOf(getComputedStyle(host)), speed: 1 });
  }

  #addNodes(nodes: Iterable<Node>, scope: Scope): void {
    for (const node of nodes) {
      if (isText(node)) this.passages.push({ node, text: node.data, pause: 0, ...scope });
      else if (isElement(node)) this.#addElement(node, scope);
    }
  }

  #addElement(node: Element, outer: Scope): void {
    const style = getComputedStyle(node);
    if (style.display === 'none') return;
    const speed = outer.speed * (this.#valueOf(node, 'data-fx-speed', POSITIVE) ?? 1);
    const pause = this.#valueOf(node, 'data-fx-pause', TIME) ?? 0;
    // A text within this one moves its own letters.
    const scope = { speed, motions: nestedContent.has(node) ? '' : this.#motionsOf(style) };
    if (isIcon(node, style)) return void this.passages.push({ node, text: ICON, pause, ...scope });

    const breaksLine = node.localName === 'br' || !/^(inline|contents|ruby)/.test(style.display);
    this.passages.push({ node, text: breaksLine ? '\n' : '', pause, ...scope });
    this.#addNodes(isOurs(node) ? node.childNodes : flatChildren(node), scope);
    if (breaksLine) this.passages.push({ node, text: '\n', pause: 0, ...scope });
  }

  #motionsOf(style: CSSStyleDeclaration): string {
    const added = style.getPropertyValue(LETTERS_PROPERTY).trim();
    return added.toLowerCase() === 'none' ? '' : `${this.#ownMotions} ${added}`.trim();
  }

  #valueOf(element: Element, name: string, type: ParsedType<number>): number | undefined {
    const { value, problem } = parseAttribute(name, type, element.getAttribute(name));
    if (problem) this.problems.push(problem);
    return value;
  }
}

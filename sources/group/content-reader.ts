// Walks an element's content, and gathers what each node paints, in the order of painting.
import type { Rect } from '../../chain/picture.js';
import { grow, type Ink } from '../ink.js';
import type { Layer, RoundedRect } from '../layer.js';
import { type Decoration, readDecoration } from '../text/decoration.js';
import { readText } from '../text/text-ink.js';
import { Assets } from './assets.js';
import { hasInk, readBox } from './box-ink.js';
import { Drawing, type Members } from './drawing.js';
import { LaidOutBox } from './laid-out-box.js';
import { Pose } from './pose.js';
import { checkBox, checkElement, checkText, Refusal } from './refusal.js';
import { readReplaced, REPLACED } from './replaced.js';
import type { Ruler } from './ruler.js';
import { type Item, layersOf, type Level, type Part, partsOf, Stack } from './stack.js';

export interface ReadOptions {
  members: Members;
  /** What the last drawing has loaded. */
  assets?: Assets;
  lang?: string | null;
  /** It rises when a web font arrives. */
  fontsVersion: number;
}

/** The box that positioned boxes are placed in. Only its clips, and those around it, cut them. */
interface Container {
  clips: readonly RoundedRect[];
  paddingBox(): Rect;
}

/** What a node takes from the elements around it. */
interface Scope {
  stack: Stack;
  clips: readonly RoundedRect[];
  absolute: Container;
  fixed: Container;
  decorations: readonly Decoration[];
  lang: string;
  /** Its parent is a flex or a grid container. */
  isItem: boolean;
}

const MAX_CHARACTERS = 20_000;
/** Shadow trees count too, our own among them, so this is well above the limit on elements. */
const MAX_BOXES = 20_000;
/** Pages hide things by moving them off the screen. This is how far counts, in CSS pixels. */
const OFF_SCREEN = 4000;

const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;
const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

function flatChildren(element: Element): Node[] {
  const assigned = element.localName === 'slot' && (element as HTMLSlotElement).assignedNodes();
  if (assigned && assigned.length) return assigned;
  if (element.localName === 'details' && !element.hasAttribute('open')) {
    return [...element.querySelectorAll(':scope > summary:first-of-type')];
  }
  return [...(element.shadowRoot ?? element).childNodes];
}

/** Items of a flex or a grid container are painted in their `order`. */
function inOrder(nodes: Node[]): Node[] {
  const orderOf = (node: Node): number => (isElement(node) ? +getComputedStyle(node).order : 0);
  const ordered = nodes.map((node) => ({ node, order: orderOf(node) }));
  return ordered.sort((a, b) => a.order - b.order).map(({ node }) => node);
}

function overlaps(a: Rect, b: Rect): boolean {
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  return across && a.y < b.y + b.height && b.y < a.y + a.height;
}

export class ContentReader {
  readonly #host: Element;
  readonly #ruler: Ruler;
  readonly #options: ReadOptions;
  readonly #drawing: Drawing;
  readonly #reach: Rect;
  #boxes = 0;
  #characters = 0;
  #lastCharacter = ' ';

  constructor(host: Element, ruler: Ruler, options: ReadOptions) {
    const { size, ratio } = ruler;
    this.#host = host;
    this.#ruler = ruler;
    this.#options = options;
    this.#drawing = new Drawing(size, ratio, new Assets(options.assets));
    const frame = { x: 0, y: 0, width: size[0] * ratio, height: size[1] * ratio };
    this.#reach = grow(frame, OFF_SCREEN * ratio);
  }

  /** Its poses are still to be read, once the ruler has put the transforms back. */
  read(): Drawing {
    const box = new LaidOutBox(this.#host, getComputedStyle(this.#host), this.#ruler);
    const decoration = readDecoration(box.style, this.#ruler.ratio);
    const container = { clips: [], paddingBox: () => box.paddingBox };
    const scope: Scope = {
      stack: new Stack(),
      clips: [],
      absolute: container,
      fixed: container,
      decorations: decoration ? [decoration] : [],
      lang: this.#options.lang ?? '',
      isItem: box.laysOutItems,
    };
    this.#visitNodes([...this.#host.childNodes], box, scope);
    this.#drawing.parts = partsOf(scope.stack.items());
    return this.#drawing;
  }

  #visitNodes(nodes: Node[], parent: LaidOutBox, scope: Scope): void {
    for (const node of scope.isItem ? inOrder(nodes) : nodes) {
      if (isText(node)) this.#visitText(node, parent, scope);
      else if (isElement(node)) this.#visitElement(node, scope);
    }
  }

  #visitText(node: Text, { element, style, visible }: LaidOutBox, scope: Scope): void {
    const { decorations, lang } = scope;
    const previous = this.#lastCharacter;
    const { length } = node.data.trim();
    this.#lastCharacter = node.data.at(-1) ?? previous;
    if ((!length && !decorations.length) || !visible) return;
    this.#characters += length;
    if (this.#characters > MAX_CHARACTERS) {
      throw new Refusal(this.#host, 'holds more than 20,000 characters', 'Split it up.');
    }
    checkText(element, style);
    const { ratio, locate } = this.#ruler;
    const setting = { style, lang, decorations, previous, ratio, locate };
    const ink = readText(node, setting, this.#options.fontsVersion);
    if (ink) this.#addInk(ink, scope.stack.inlines, scope);
  }

  #visitElement(element: Element, outer: Scope): void {
    if (++this.#boxes > MAX_BOXES) {
      throw new Refusal(this.#host, 'holds too many elements in shadow trees', 'Split it up.');
    }
    if (element.localName.includes('-')) this.#drawing.hosts.push(element);
    const box = new LaidOutBox(element, getComputedStyle(element), this.#ruler);
    const lang = element.getAttribute('lang');
    const scope = lang === null ? outer : { ...outer, lang };
    if (box.display === 'contents') this.#visitChildren(box, scope);
    else if (box.isPainted) this.#visitBox(box, scope);
  }

  #visitPseudo(parent: LaidOutBox, name: string, scope: Scope): void {
    const { element } = parent;
    const style = getComputedStyle(element, name);
    const { content } = style;
    if (content === 'none' || content === 'normal' || style.display === 'none') return;
    if (style.visibility !== 'visible' || style.opacity === '0') return;
    const isEmpty = /^"\s*"$/.test(content);
    if (isEmpty && !hasInk({ style, focused: false })) return;
    if (!isEmpty || style.position !== 'absolute') {
      const reason = `has a ${name} that is not an empty, absolutely positioned box`;
      throw new Refusal(element, reason, 'Use an element in its place.');
    }
    const box = new LaidOutBox(element, style, this.#ruler, scope.absolute.paddingBox());
    this.#visitBox(box, scope);
  }

  /** Finds when a box is painted, and has it gathered there. */
  #visitBox(box: LaidOutBox, outer: Scope): void {
    const { position, transformed } = box;
    const isOutOfFlow = position === 'absolute' || position === 'fixed';
    const scope = isOutOfFlow ? { ...outer, clips: outer[position].clips } : outer;
    const { stack, isItem } = scope;
    const isPosed = transformed || box.style.opacity !== '1';
    const z = box.stackLevel(isItem) ?? (isPosed ? 0 : undefined);

    if (z !== undefined || position !== 'static') {
      const level: Level = { z: z ?? 0, items: [] };
      stack.levels.push(level);
      const own = new Stack(z === undefined ? stack : undefined);
      level.items = isPosed ? this.#gatherPosed(box, scope) : this.#gatherWhole(box, scope, own);
    } else if (isItem || box.isAtomic) {
      stack.inlines.push(...this.#gatherWhole(box, scope, new Stack(stack)));
    } else if (box.style.float !== 'none') {
      stack.floats.push(...this.#gatherWhole(box, scope, new Stack(stack)));
    } else {
      this.#gather(box, scope, box.display === 'inline' ? stack.inlines : stack.blocks);
    }
  }

  #gatherWhole(box: LaidOutBox, scope: Scope, stack: Stack): Item[] {
    this.#gather(box, { ...scope, stack }, stack.own);
    const items = stack.items();
    if (items.length > stack.own.length) box.checkContainer();
    return items;
  }

  /** The clips around a transformed box are applied after its transform. */
  #gatherPosed(box: LaidOutBox, scope: Scope): Item[] {
    const { element, style, transformed } = box;
    if (transformed) box.straighten();
    const pose = new Pose(element, style, transformed ? box.rect : undefined, this.#ruler.ratio);
    this.#drawing.addPose(element, pose);
    const inner = transformed ? { ...scope, clips: [] } : scope;
    const parts = partsOf(this.#gatherWhole(box, inner, new Stack()));
    const posed: Part = (now) => {
      const { transform, opacity } = pose;
      return { content: layersOf(parts, now), transform, opacity };
    };
    return parts.length ? [{ content: posed, clips: transformed ? scope.clips : [] }] : [];
  }

  /** Adds a box's own ink to `items`, and then what is inside it to the scope's stack. */
  #gather(box: LaidOutBox, scope: Scope, items: Item[]): void {
    const { element, style, visible } = box;
    if (visible) {
      checkBox(element, style);
      if (!box.isPseudo) checkElement(element, style);
      for (const fragment of box.inkedFragments()) {
        this.#addInk(readBox(fragment, this.#ruler.ratio, this.#drawing.assets), items, scope);
      }
    }
    if (box.isPseudo) return;
    if (box.display !== 'inline' || element.localName === 'br') this.#lastCharacter = ' ';

    const { inlines } = scope.stack;
    if (REPLACED.has(element.localName)) {
      if (visible) inlines.push(...this.#replacedItems(box, scope));
      return;
    }
    const picture = this.#options.members.pictureIn(element, () => box.contentBox);
    if (!picture) this.#visitChildren(box, this.#scopeWithin(box, scope));
    else if (visible) inlines.push({ content: picture, clips: scope.clips });
  }

  #visitChildren(box: LaidOutBox, scope: Scope): void {
    const { element } = box;
    const children = this.#options.members.childrenOf(element) ?? flatChildren(element);
    if (element.localName === 'slot') this.#drawing.slotted.push(...children);
    this.#visitPseudo(box, '::before', scope);
    this.#visitNodes(children, box, scope);
    this.#visitPseudo(box, '::after', scope);
  }

  #scopeWithin(box: LaidOutBox, outer: Scope): Scope {
    const clip = box.overflowClip();
    const clips = clip ? [...outer.clips, clip] : outer.clips;
    const container = { clips, paddingBox: () => box.paddingBox };
    const { containsFixed } = box;
    const inherited = box.takesDecorations ? outer.decorations : [];
    const decoration = readDecoration(box.style, this.#ruler.ratio);
    return {
      ...outer,
      clips,
      absolute: containsFixed || box.position !== 'static' ? container : outer.absolute,
      fixed: containsFixed ? container : outer.fixed,
      decorations: decoration ? [...inherited, decoration] : inherited,
      isItem: box.laysOutItems,
    };
  }

  #replacedItems({ element, style, contentBox }: LaidOutBox, { clips }: Scope): Item[] {
    const { x, y, width, height, radii } = contentBox;
    const { ratio } = this.#ruler;
    if (!width || !height || !overlaps(contentBox, this.#reach)) return [];
    const box = { size: [width / ratio, height / ratio], pixels: [width, height], ratio } as const;
    const replaced = readReplaced(element, style, box, this.#drawing.assets);
    if (!replaced) return [];
    if (replaced.image) this.#drawing.media.push(replaced.image);
    const content = (): Layer => ({ content: replaced.scene(), transform: [1, 0, 0, 1, x, y] });
    return [{ content, clips: radii ? [...clips, contentBox] : clips }];
  }

  #addInk(ink: Ink, items: Item[], { clips }: Scope): void {
    if (overlaps(ink.bounds, this.#reach)) items.push({ content: ink, clips });
  }
}

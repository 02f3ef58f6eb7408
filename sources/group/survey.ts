// Reads the styles of an element's content into a tree, and finds which painter each part needs.
import { hasInk, isNativeButton } from './box-ink.js';
import type { Drawing, Members } from './drawing.js';
import {
  decorationsAround,
  flatChildren,
  generatedStyle,
  generatedStyles,
  isClippedToText,
  isElement,
  isText,
} from './flat-tree.js';
import { LaidOutBox } from './laid-out-box.js';
import { hasQuickStyle, isQuickElement, isQuickText, styledFirsts } from './quick-list.js';
import { Refusal } from './refusal.js';
import type { Landmarks, Ruler } from './ruler.js';

const MAX_CHARACTERS = 20_000;
/** Shadow trees count too, our own among them, so this is well above the limit on elements. */
const MAX_BOXES = 20_000;

/** The browser paints these from the inside, and the page's layout only places them. */
const WIDGETS = 'svg, input, select, textarea, progress, meter';
const UNPAINTABLE = {
  'iframe, embed, object': 'holds a document',
  'audio, video[controls]': 'has controls',
};
/** Boxes with these displays are laid out alike wherever they are. */
const SELF_CONTAINED = /^(inline-)?(block|flex|grid|flow-root|table)$/;

export interface SurveyOptions {
  members: Members;
  drawing: Drawing;
  verdicts: WeakMap<Element, boolean>;
}

function checkPaintable(element: Element): void {
  for (const [selector, reason] of Object.entries(UNPAINTABLE)) {
    if (element.matches(selector)) throw new Refusal(element, reason, 'Move it out.');
  }
}

/** For a `::before` or an `::after`. A clearfix or a spacer paints nothing. */
function mayShow(style: CSSStyleDeclaration): boolean {
  const isBlank = /^"\s*"$/.test(style.content) && !hasInk(style) && style.outlineStyle === 'none';
  return !isBlank && style.visibility === 'visible' && style.opacity !== '0';
}

/** Whether the quick painter follows all that the host, and the line around it, do to its content. */
function isHostQuick({ ancestors, workbench }: Landmarks): boolean {
  const path = ancestors();
  if (decorationsAround(path).length || generatedStyles(path[0]).some(mayShow)) return false;
  if (path.some(isClippedToText)) return false;
  for (const element of path) {
    const style = getComputedStyle(element);
    if (!hasQuickStyle(element, style, 'host', workbench)) return false;
    if (!/^(inline|contents)$/.test(style.display)) return !styledFirsts(element, style).length;
  }
  return true;
}

export class Survey {
  readonly #host: Element;
  readonly #ruler: Ruler;
  readonly #options: SurveyOptions;
  #boxes = 0;
  #characters = 0;
  /** A float or a column has come, which may shape the lines of any later block. */
  #isFlowShaped = false;

  constructor(host: Element, ruler: Ruler, options: SurveyOptions) {
    this.#host = host;
    this.#ruler = ruler;
    this.#options = options;
  }

  read(): LaidOutBox {
    const host = this.#host;
    const box = new LaidOutBox(host, getComputedStyle(host), this.#ruler);
    box.needsBrowser = !this.#verdict(host, () => isHostQuick(this.#ruler.landmarks));
    this.#isFlowShaped = box.needsBrowser && box.hasColumns;
    if (box.needsBrowser) this.#addContent(box, [...host.childNodes]);
    else this.#addNodes(box, [...host.childNodes]);
    box.needsBrowser ||= this.#options.drawing.blends;
    return box;
  }

  /** Reading every property is slow, and new text changes none. */
  #verdict(element: Element, judge: () => boolean): boolean {
    const { verdicts } = this.#options;
    if (!verdicts.has(element)) verdicts.set(element, judge());
    return verdicts.get(element)!;
  }

  #addContent(parent: LaidOutBox, nodes: Node[]): void {
    this.#addGenerated(parent, '::before');
    this.#addNodes(parent, nodes);
    this.#addGenerated(parent, '::after');
  }

  #addNodes(parent: LaidOutBox, nodes: Node[]): void {
    for (const node of nodes) {
      if (isText(node)) this.#addText(parent, node);
      else if (isElement(node)) this.#addElement(parent, node);
    }
  }

  #addText(parent: LaidOutBox, node: Text): void {
    const { length } = node.data.trim();
    parent.children.push(node);
    if (!length || !parent.visible) return;
    this.#characters += length;
    if (this.#characters > MAX_CHARACTERS) {
      throw new Refusal(this.#host, 'holds more than 20,000 characters', 'Split it up.');
    }
    this.#options.drawing.textColor ??= parent.style.webkitTextFillColor;
    parent.needsBrowser ||= !isQuickText(node, parent.style);
  }

  #addElement(parent: LaidOutBox, element: Element): void {
    if (++this.#boxes > MAX_BOXES) {
      throw new Refusal(this.#host, 'holds too many elements in shadow trees', 'Split it up.');
    }
    const { drawing } = this.#options;
    if (element.localName.includes('-')) drawing.hosts.push(element);
    const box = new LaidOutBox(element, getComputedStyle(element), this.#ruler);
    const { style } = box;
    if (box.display !== 'contents') drawing.displayed.set(element, box.display !== 'none');
    if (box.display === 'none') return;
    const isShaped = this.#isFlowShaped;
    this.#isFlowShaped ||= style.float !== 'none' || box.hasColumns;
    if (box.display !== 'contents' && !box.isPainted) {
      // Where a closed shadow root gives a child no slot, the replica lays it out, and so differs.
      parent.needsBrowser ||= !element.checkVisibility();
      return;
    }
    if (box.visible) checkPaintable(element);
    drawing.followsScrolling ||= box.position === 'fixed' || box.position === 'sticky';
    drawing.blends ||= style.mixBlendMode !== 'normal';

    const isPlainButton = isNativeButton(element, style) && !element.firstElementChild;
    if (isPlainButton || element.matches(WIDGETS)) this.#readWidget(box);
    else this.#readContent(box);
    const isPicture = box.isLive || box.isReplaced || box.isWidget;
    drawing.holdsArt ||= isPicture || (box.display !== 'inline' && box.hasInk);
    box.isSelfContained =
      (box.isReplaced || box.isWidget || SELF_CONTAINED.test(box.display)) &&
      !(isShaped && box.display === 'block' && !box.isOutOfFlow) &&
      !(box.holdsEscapee || style.gridTemplate.includes('subgrid'));
    parent.adopt(box);
  }

  /** The browser paints it as one picture, among what the quick painter paints. */
  #readWidget(box: LaidOutBox): void {
    const { element, style } = box;
    box.isWidget = true;
    box.needsBrowser =
      box.isFiltered ||
      box.is3d ||
      style.backdropFilter !== 'none' ||
      style.mixBlendMode !== 'normal' ||
      (style.outlineStyle !== 'none' && !element.matches(':focus-visible'));
  }

  #readContent(box: LaidOutBox): void {
    const { element, style } = box;
    const { members, drawing } = this.#options;
    const { workbench } = this.#ruler.landmarks;
    box.isContainer = members.isContainer(element);
    box.isLive = box.isContainer || element.matches('canvas, video');
    if (box.isContainer) return;
    const isQuick = (): boolean =>
      isQuickElement(element) &&
      hasQuickStyle(element, style, 'content', workbench) &&
      !isNativeButton(element, style) &&
      !(element.hasChildNodes() && styledFirsts(element, style).length);
    box.needsBrowser = !this.#verdict(element, isQuick) || !box.hasQuickShape;
    if (box.isLive || box.isReplaced) return;

    const children = members.childrenOf(element) ?? flatChildren(element);
    if (element.localName === 'slot') drawing.slotted.push(...children);
    // The generated content of a text or a group is in its own picture.
    if (members.drawsContentOf(element)) this.#addNodes(box, children);
    else this.#addContent(box, children);
    box.needsBrowser ||= !children.length && box.mayHideContent;
  }

  #addGenerated(parent: LaidOutBox, pseudo: string): void {
    const style = generatedStyle(parent.element, pseudo);
    if (!style || !mayShow(style)) return;
    const box = new LaidOutBox(parent.element, style, this.#ruler, pseudo);
    const { drawing } = this.#options;
    drawing.generates = true;
    drawing.blends ||= style.mixBlendMode !== 'normal';
    box.needsBrowser = true;
    parent.adopt(box);
  }
}

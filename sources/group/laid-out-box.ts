import type { Rect } from '../../chain/picture.js';
import type { RoundedRect } from '../layer.js';
import { type BoxSetting, hasInk } from './box-ink.js';
import { inset, readEdges, snap, withCorners } from './lengths.js';
import { isTransformed } from './pose.js';
import { checkContainer, checkScrollbars } from './refusal.js';
import { REPLACED } from './replaced.js';
import type { Ruler } from './ruler.js';

/** Stands for no edge, along an axis that is not clipped. */
const FAR = 1e5;

/** The border box of a positioned pseudo-element, which the DOM gives no way to measure. */
function pseudoRect(style: CSSStyleDeclaration, container: Rect, ratio: number): Rect {
  const length = (name: string): number => (parseFloat(style.getPropertyValue(name)) || 0) * ratio;
  const edge = (side: string): number =>
    style.boxSizing === 'border-box'
      ? 0
      : length(`padding-${side}`) + length(`border-${side}-width`);
  return {
    x: container.x + length('left') + length('margin-left'),
    y: container.y + length('top') + length('margin-top'),
    width: length('width') + edge('left') + edge('right'),
    height: length('height') + edge('top') + edge('bottom'),
  };
}

/** What an element's style and layout say of its box. Most boxes never need to be measured. */
export class LaidOutBox {
  readonly display: string;
  readonly isPseudo: boolean;
  readonly #ruler: Ruler;
  #rect?: Rect;

  /** A pseudo-element comes with the padding box that it is positioned in. */
  constructor(
    readonly element: Element,
    readonly style: CSSStyleDeclaration,
    ruler: Ruler,
    container?: Rect,
  ) {
    this.display = style.display;
    this.isPseudo = !!container;
    this.#ruler = ruler;
    this.#rect = container && pseudoRect(style, container, ruler.ratio);
  }

  get position(): string {
    return this.style.position;
  }

  get visible(): boolean {
    return this.style.visibility === 'visible';
  }

  /** Whether anything in it can show, and as a part of the content. */
  get isPainted(): boolean {
    const { element, style } = this;
    if (this.display === 'none' || style.opacity === '0' || !element.checkVisibility())
      return false;
    // The top layer is painted apart from the elements around it.
    if (this.#isOutOfFlow && element.matches(':modal, :popover-open, :fullscreen')) return false;
    if (this.#isInline || style.overflow === 'visible') return true;
    // Text for screen readers is kept in a box of one pixel.
    const { width, height } = this.rect;
    return Math.max(width, height) > this.#ruler.ratio + 0.5;
  }

  get transformed(): boolean {
    return !this.#isInline && isTransformed(this.style);
  }

  /** It lies in a line, and is painted as a whole. */
  get isAtomic(): boolean {
    return this.display.startsWith('inline') && !this.#isInline;
  }

  get laysOutItems(): boolean {
    return /flex|grid/.test(this.display);
  }

  /** Whether the underline of an element around it runs through its text. */
  get takesDecorations(): boolean {
    return !this.isAtomic && !this.#isOutOfFlow && this.style.float === 'none';
  }

  /** Whether it is the containing block even of fixed boxes. */
  get containsFixed(): boolean {
    const { contain, willChange, perspective } = this.style;
    return (
      /layout|paint|strict|content/.test(contain) ||
      /transform|translate|rotate|scale|perspective|filter/.test(willChange) ||
      perspective !== 'none' ||
      this.transformed
    );
  }

  /** Its border box, as if it had no transform. */
  get rect(): Rect {
    this.#rect ??= this.#ruler.locate(this.element.getBoundingClientRect());
    return this.#rect;
  }

  get paddingBox(): RoundedRect {
    return this.#within('border-*-width', withCorners(this.rect, this.style, this.#ruler.ratio));
  }

  get contentBox(): RoundedRect {
    return this.#within('padding-*', this.paddingBox);
  }

  /** Takes its transform away until the measuring ends. Nothing in it is measured before this. */
  straighten(): void {
    if (this.isPseudo) return;
    this.#ruler.straighten(this.element);
    this.#rect = undefined;
  }

  /** Its `z-index`, where that or anything but its opacity makes it a stacking context. */
  stackLevel(isItem: boolean): number | undefined {
    const { position, zIndex, isolation, filter, clipPath, willChange } = this.style;
    if (zIndex !== 'auto' && (isItem || position !== 'static')) return Number(zIndex);
    const isContext =
      position === 'fixed' ||
      position === 'sticky' ||
      isolation === 'isolate' ||
      filter !== 'none' ||
      clipPath !== 'none' ||
      willChange.includes('opacity') ||
      this.containsFixed;
    return isContext ? 0 : undefined;
  }

  /** The shape to which it clips its content. */
  overflowClip(): RoundedRect | undefined {
    if (this.#isInline) return undefined;
    const { contain, overflow, overflowX, overflowY } = this.style;
    const contained = /paint|strict|content/.test(contain);
    if (!contained && overflow === 'visible') return undefined;
    if (/auto|scroll/.test(overflow)) checkScrollbars(this.element as HTMLElement, this.style);
    const { x, y, width, height } = this.paddingBox;
    if (!contained && overflowY === 'visible') return { x, width, y: -FAR, height: 2 * FAR };
    if (!contained && overflowX === 'visible') return { y, height, x: -FAR, width: 2 * FAR };
    return this.paddingBox;
  }

  checkContainer(): void {
    checkContainer(this.element, this.style);
  }

  /** The box, or its part of each line, where it has a background, a border or the like. */
  inkedFragments(): BoxSetting[] {
    const { element, style } = this;
    const focused = style.outlineStyle !== 'none' && element.matches(':focus-visible');
    if (!hasInk({ style, focused })) return [];
    if (!this.#isInline) return [{ element, style, focused, rect: this.rect, open: [] }];

    const [start, end] = style.direction === 'rtl' ? ['right', 'left'] : ['left', 'right'];
    const isSliced = style.getPropertyValue('box-decoration-break') !== 'clone';
    const rects = [...element.getClientRects()].map(this.#ruler.locate);
    return rects.map((rect, index) => {
      const open: string[] = [];
      if (isSliced && index > 0) open.push(start);
      if (isSliced && index < rects.length - 1) open.push(end);
      return { element, style, focused, rect, open };
    });
  }

  get #isInline(): boolean {
    return this.display === 'inline' && !REPLACED.has(this.element.localName);
  }

  get #isOutOfFlow(): boolean {
    return this.position === 'absolute' || this.position === 'fixed';
  }

  #within(pattern: string, shape: RoundedRect): RoundedRect {
    const inner = inset(shape, readEdges(this.style, pattern, this.#ruler.ratio));
    return { ...inner, ...snap(inner) };
  }
}

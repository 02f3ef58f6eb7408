import type { Rect } from '../../chain/picture.js';
import type { RoundedRect } from '../layer.js';
import { hasInk } from './box-ink.js';
import { isInTopLayer, isOutOfFlow } from './flat-tree.js';
import { gutterOf, inset, readEdges, snap, withCorners } from './lengths.js';
import { is3d, isTransformed } from './pose.js';
import { isBroken, REPLACED } from './replaced.js';
import type { Ruler } from './ruler.js';

/** Stands for no edge, along an axis that is not clipped. */
const FAR = 1e5;

/** These change all that an element paints, in ways that a layer on the GPU cannot. */
const FILTERS = Object.entries({
  filter: 'none',
  'clip-path': 'none',
  clip: 'auto',
  'mask-image': 'none',
  '-webkit-mask-box-image-source': 'none',
  '-webkit-box-reflect': 'none',
  'offset-path': 'none',
  zoom: '1',
});

/** What an element's style and layout say of its box. Most boxes never need to be measured. */
export class LaidOutBox {
  readonly display: string;
  /** What shows in it, in the order of the flat tree. */
  readonly children: (LaidOutBox | Text)[] = [];
  /** It has something that is not on the quick list, or holds such a box that cannot be set apart. */
  needsBrowser = false;
  /** Its picture changes by itself: one of our elements, a canvas or a video. */
  isLive = false;
  /** It holds the picture of one of our elements. What its style paints only stands in for that. */
  isContainer = false;
  /** A form control or an `<svg>`. */
  isWidget = false;
  /** Given its size, its content is laid out alike without the boxes around it. */
  isSelfContained = false;
  holdsLive = false;
  /** A box in it is positioned in one outside it. */
  holdsEscapee = false;
  readonly #ruler: Ruler;
  #rect?: Rect;

  /** A box with `pseudo` is that pseudo-element of `element`, and cannot be measured. */
  constructor(
    readonly element: Element,
    readonly style: CSSStyleDeclaration,
    ruler: Ruler,
    readonly pseudo?: string,
  ) {
    this.display = style.display;
    this.#ruler = ruler;
  }

  adopt(child: LaidOutBox): void {
    this.children.push(child);
    this.needsBrowser ||= child.needsBrowser && !child.canBeLayer;
    this.holdsLive ||= child.isLive || child.holdsLive;
    if (child.isOutOfFlow || child.holdsEscapee) {
      this.holdsEscapee ||= this.position === 'static' && !this.containsFixed;
    }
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
    if (style.opacity === '0' || !element.checkVisibility()) return false;
    if (isInTopLayer(element, style)) return false;
    // An image that only sizes its parent, as in our own elements.
    if (style.content !== 'normal') return this.visible && element.clientHeight > 0;
    if (this.#isInline || style.overflow === 'visible') return true;
    // Text for screen readers is kept in a box of one pixel.
    const { offsetWidth = 2, offsetHeight = 2 } = element as HTMLElement;
    return Math.max(offsetWidth, offsetHeight) > 1;
  }

  get transformed(): boolean {
    return !this.#isInline && isTransformed(this.style);
  }

  get isPosed(): boolean {
    return this.display !== 'contents' && (this.transformed || this.style.opacity !== '1');
  }

  get is3d(): boolean {
    return this.transformed && is3d(this.style);
  }

  get isFiltered(): boolean {
    if (this.isContainer) return false;
    return FILTERS.some(([name, none]) => (this.style.getPropertyValue(name) || none) !== none);
  }

  /** It can be painted by itself, and then be given its transform and opacity on the GPU. */
  get canBeLayer(): boolean {
    const { mixBlendMode, transformBox } = this.style;
    const isPlain = mixBlendMode === 'normal' && transformBox === 'view-box';
    return this.isSelfContained && this.isPosed && isPlain && !this.is3d && !this.isFiltered;
  }

  get isReplaced(): boolean {
    return !this.pseudo && REPLACED.has(this.element.localName);
  }

  get isOutOfFlow(): boolean {
    return isOutOfFlow(this.style);
  }

  get hasColumns(): boolean {
    return this.style.columnCount !== 'auto' || this.style.columnWidth !== 'auto';
  }

  get hasInk(): boolean {
    return !this.isContainer && this.display !== 'contents' && hasInk(this.style);
  }

  /** Whether the quick painter follows what only the layout, or the element's state, can tell. */
  get hasQuickShape(): boolean {
    const { element, style } = this;
    if (this.is3d) return false;
    if (element.localName === 'img') return !isBroken(element as HTMLImageElement);
    if (this.#isInline) return !this.hasInk || element.getClientRects().length < 2;
    return !/auto|scroll/.test(style.overflow) || !gutterOf(element, style);
  }

  /** For an element without children: it has a height that only a closed shadow root explains. */
  get mayHideContent(): boolean {
    const { element } = this;
    if (this.isOutOfFlow || !element.matches('div, span, p, section, article')) return false;
    const padding = readEdges(this.style, 'padding-*', 1).reduce((sum, edge) => sum + edge, 1);
    if (this.#isInline) return !this.hasInk && (element as HTMLElement).offsetWidth > padding;
    const isAuto = String(element.computedStyleMap?.().get('height')) === 'auto';
    // The `min-height` of a flex or a grid item, which may be stretched, is `auto`.
    const isFree = this.style.minHeight === '0px' && this.style.aspectRatio === 'auto';
    return isAuto && isFree && element.clientHeight > padding;
  }

  /** It lies in a line, and is painted as a whole. */
  get isAtomic(): boolean {
    return this.display.startsWith('inline') && !this.#isInline;
  }

  get laysOutItems(): boolean {
    return /flex|grid/.test(this.display);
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
    this.#ruler.straighten(this.element);
  }

  /** Its `z-index`, where that or anything but its opacity makes it a stacking context. */
  stackLevel(isItem: boolean): number | undefined {
    const { position, zIndex, isolation, mixBlendMode, willChange } = this.style;
    if (zIndex !== 'auto' && (isItem || position !== 'static')) return Number(zIndex);
    const isContext =
      position === 'fixed' ||
      position === 'sticky' ||
      isolation === 'isolate' ||
      mixBlendMode !== 'normal' ||
      (this.isFiltered && this.style.zoom === '1') ||
      willChange.includes('opacity') ||
      this.containsFixed;
    return isContext ? 0 : undefined;
  }

  /** The shape to which it clips its content. */
  overflowClip(): RoundedRect | undefined {
    if (this.#isInline || /^contents|^table-(?!cell|caption)/.test(this.display)) return undefined;
    const { contain, overflow, overflowX, overflowY } = this.style;
    const contained = /paint|strict|content/.test(contain);
    if (!contained && overflow === 'visible') return undefined;
    const { x, y, width, height } = this.paddingBox;
    if (!contained && overflowY === 'visible') return { x, width, y: -FAR, height: 2 * FAR };
    if (!contained && overflowX === 'visible') return { y, height, x: -FAR, width: 2 * FAR };
    return this.paddingBox;
  }

  get #isInline(): boolean {
    return this.display === 'inline' && !this.isReplaced && !this.element.matches('svg');
  }

  #within(pattern: string, shape: RoundedRect): RoundedRect {
    const inner = inset(shape, readEdges(this.style, pattern, this.#ruler.ratio));
    return { ...inner, ...snap(inner) };
  }
}

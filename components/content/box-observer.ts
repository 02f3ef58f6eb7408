import { isCollapsed } from './frame.js';

const isInline = (element: Element): boolean =>
  /^(inline|contents)$/.test(getComputedStyle(element).display);

const sizeOf = ({ clientWidth, clientHeight }: Element): string => `${clientWidth} ${clientHeight}`;

/** Hears what only boxes tell: a container query, new line breaks, a new `display`. */
export class BoxObserver {
  /** For an inline host: the block whose lines it lies in. */
  readonly lineBlock?: Element;
  readonly #host: Element;
  readonly #onChange: () => void;
  /** The last sizes of the elements around the host that matter to it. */
  readonly #sizes = new Map<Element, string>();
  #resizes?: ResizeObserver;
  /** A ResizeObserver would raise loop errors where the page resizes content in one of its own. */
  #intersections?: IntersectionObserver;
  #displayed: ReadonlyMap<Element, boolean> = new Map();
  #timer?: number;

  constructor(host: Element, around: readonly Element[], onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    if (isInline(host)) this.lineBlock = around.find((element) => !isInline(element));
    // Its frame does not follow its size.
    else if (isCollapsed(host)) this.#sizes.set(host, sizeOf(host));
    for (const element of around) {
      const isContainer = getComputedStyle(element).containerType.includes('size');
      if (isContainer || element === this.lineBlock) this.#sizes.set(element, sizeOf(element));
    }
    // Content may be read in another ResizeObserver's callback, where observing is a loop error.
    if (this.#sizes.size) this.#timer = setTimeout(() => this.#observeSizes());
  }

  /** `displayed` says of each element of the content whether it had a box when it was read. */
  observeContent(displayed: ReadonlyMap<Element, boolean>): void {
    const old = this.#displayed;
    this.#displayed = displayed;
    // Observed anew, an element is reported even if it changes back within this frame.
    for (const [element, hadBox] of old) {
      if (displayed.get(element) !== hadBox) this.#intersections?.unobserve(element);
    }
    for (const [element, hasBox] of displayed) {
      if (old.get(element) === hasBox || !this.#host.contains(element)) continue;
      this.#intersections ??= new IntersectionObserver((entries) => this.#onIntersections(entries));
      this.#intersections.observe(element);
    }
  }

  disconnect(): void {
    clearTimeout(this.#timer);
    this.#resizes?.disconnect();
    this.#intersections?.disconnect();
  }

  #observeSizes(): void {
    this.#resizes = new ResizeObserver((entries) => {
      for (const { target } of entries) {
        if (this.#sizes.get(target) !== sizeOf(target)) this.#onChange();
        this.#sizes.set(target, sizeOf(target));
      }
    });
    for (const element of this.#sizes.keys()) this.#resizes.observe(element);
  }

  #onIntersections(entries: IntersectionObserverEntry[]): void {
    const hasChanged = ({ target }: IntersectionObserverEntry): boolean =>
      this.#displayed.get(target) === (getComputedStyle(target).display === 'none');
    if (entries.some(hasChanged)) this.#onChange();
  }
}

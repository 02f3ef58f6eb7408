const isInline = (element: Element): boolean =>
  /^(inline|contents)$/.test(getComputedStyle(element).display);

const sizeOf = ({ clientWidth, clientHeight }: Element): string => `${clientWidth} ${clientHeight}`;

/** Hears what only the size of a box tells: a container query, new line breaks, a new `display`. */
export class BoxObserver {
  /** For an inline host: the block whose lines it lies in. */
  readonly lineBlock?: Element;
  readonly #host: Element;
  readonly #onChange: () => void;
  readonly #observer = new ResizeObserver((entries) => this.#onResize(entries));
  /** The last sizes of the elements around the host that matter to it. */
  readonly #sizes = new Map<Element, string>();
  #displayed: ReadonlyMap<Element, boolean> = new Map();
  readonly #due = new Set<Element>();

  constructor(host: Element, around: readonly Element[], onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    if (isInline(host)) this.lineBlock = around.find((element) => !isInline(element));
    for (const element of around) {
      const isContainer = getComputedStyle(element).containerType.includes('size');
      if (!isContainer && element !== this.lineBlock) continue;
      this.#sizes.set(element, sizeOf(element));
      this.#observeSoon(element);
    }
  }

  /** `displayed` says of each element of the content whether it had a box when it was read. */
  observeContent(displayed: ReadonlyMap<Element, boolean>): void {
    const old = this.#displayed;
    this.#displayed = displayed;
    // Observed anew, an element is reported even if it changes back within this frame.
    for (const [element, hadBox] of old) {
      if (displayed.get(element) === hadBox) continue;
      this.#observer.unobserve(element);
      this.#due.delete(element);
    }
    for (const [element, hasBox] of displayed) {
      if (old.get(element) !== hasBox && this.#host.contains(element)) this.#observeSoon(element);
    }
  }

  disconnect(): void {
    this.#observer.disconnect();
    this.#due.clear();
  }

  /** Content may be read in another ResizeObserver's callback, where observing is a loop error. */
  #observeSoon(element: Element): void {
    if (!this.#due.size) setTimeout(() => this.#observeDue());
    this.#due.add(element);
  }

  #observeDue(): void {
    for (const element of this.#due) this.#observer.observe(element);
    this.#due.clear();
  }

  #onResize(entries: ResizeObserverEntry[]): void {
    if (entries.filter(({ target }) => this.#hasChanged(target)).length) this.#onChange();
  }

  #hasChanged(element: Element): boolean {
    const oldSize = this.#sizes.get(element);
    if (!oldSize) {
      const isDisplayed = getComputedStyle(element).display !== 'none';
      return isDisplayed !== this.#displayed.get(element);
    }
    this.#sizes.set(element, sizeOf(element));
    return oldSize !== this.#sizes.get(element);
  }
}

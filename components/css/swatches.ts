interface Swatch {
  element: HTMLElement;
  value?: string;
  used: boolean;
}

/** Resolves colours that depend on an element, such as `currentcolor`, each on a child of its own. */
export class Swatches {
  readonly #container: HTMLElement;
  readonly #byColor = new Map<string, Swatch>();

  constructor(container: HTMLElement) {
    this.#container = container;
  }

  get size(): number {
    return this.#byColor.size;
  }

  /** The computed value of a valid CSS colour. */
  read(color: string): string {
    const swatch = this.#byColor.get(color) ?? this.#add(color);
    swatch.used = true;
    swatch.value ??= getComputedStyle(swatch.element).color;
    return swatch.value;
  }

  haveChanged(): boolean {
    const differs = ({ element, value }: Swatch): boolean =>
      value !== undefined && value !== getComputedStyle(element).color;
    return [...this.#byColor.values()].some(differs);
  }

  forgetValues(): void {
    for (const swatch of this.#byColor.values()) swatch.value = undefined;
  }

  /** Drops those that were not read since the last call. */
  dropUnused(): void {
    for (const [color, swatch] of this.#byColor) {
      if (!swatch.used) {
        swatch.element.remove();
        this.#byColor.delete(color);
      }
      swatch.used = false;
    }
  }

  #add(color: string): Swatch {
    const element = Object.assign(document.createElement('div'), { className: 'swatch' });
    // Chromium starts no transition on a plain inherited colour when an animation above begins.
    element.style.color = `color-mix(in srgb, ${color}, ${color})`;
    this.#container.append(element);
    const swatch = { element, used: true };
    this.#byColor.set(color, swatch);
    return swatch;
  }
}

// Computes values that depend on an element, such as `currentcolor` and `2em`, each on a child of
// its own. base.css gives those a transition, so their changes are heard.
import { register } from './properties.js';

const VALUE_PROPERTY = '--_fx-value';
/** A word is kept as it is, even one that names a colour. */
const VALUE_SYNTAX =
  '<number>|<percentage>|<length>|<angle>|<time>|<custom-ident>|<color>|<url>' +
  '|<number>+|<number>#|<color>+|<color>#';
const UNSET = '_';

let isRegistered = false;

interface Probe {
  element: HTMLElement;
  property: string;
  value?: string;
  used: boolean;
}

const computedValueOf = ({ element, property }: Probe): string =>
  getComputedStyle(element).getPropertyValue(property);

export class Probes {
  readonly #container: HTMLElement;
  readonly #byDeclaration = new Map<string, Probe>();

  constructor(container: HTMLElement) {
    this.#container = container;
    container.classList.add('probed');
  }

  get size(): number {
    return this.#byDeclaration.size;
  }

  /** The computed value of a valid CSS colour. */
  color(text: string): string {
    // Chromium 156 starts no transition on a plain inherited colour when an animation above begins.
    return this.#read('color', `color-mix(in srgb, ${text}, ${text})`);
  }

  /** What a value of any type computes to. Nothing for a bad one, or for a variable that is unset. */
  value(text: string): string | undefined {
    if (!isRegistered) register(VALUE_PROPERTY, VALUE_SYNTAX, UNSET);
    isRegistered = true;
    const value = this.#read(VALUE_PROPERTY, text);
    return value && value !== UNSET ? value : undefined;
  }

  haveChanged(): boolean {
    const differs = (probe: Probe): boolean =>
      probe.value !== undefined && probe.value !== computedValueOf(probe);
    return [...this.#byDeclaration.values()].some(differs);
  }

  forgetValues(): void {
    for (const probe of this.#byDeclaration.values()) probe.value = undefined;
  }

  /** Drops those that were not read since the last call. */
  dropUnused(): void {
    for (const [declaration, probe] of this.#byDeclaration) {
      if (!probe.used) {
        probe.element.remove();
        this.#byDeclaration.delete(declaration);
      }
      probe.used = false;
    }
  }

  removeAll(): void {
    for (const { element } of this.#byDeclaration.values()) element.remove();
  }

  #read(property: string, text: string): string {
    const declaration = `${property}: ${text}`;
    const probe = this.#byDeclaration.get(declaration) ?? this.#create(property, text);
    this.#byDeclaration.set(declaration, probe);
    probe.used = true;
    probe.value ??= computedValueOf(probe);
    return probe.value;
  }

  #create(property: string, text: string): Probe {
    const element = Object.assign(document.createElement('div'), { className: 'value-probe' });
    element.style.setProperty(property, text);
    this.#container.append(element);
    return { element, property, used: true };
  }
}

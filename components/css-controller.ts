import type { Fit } from '../renderer/scene.js';
import { isContextual, parseColor } from './color.js';
import { EFFECT_PROPERTY } from './css-properties.js';
import { ancestry, type Host } from './host.js';

const ALWAYS_WATCHED = [EFFECT_PROPERTY, 'object-fit', 'object-position', 'visibility'];
const TRANSITION_EVENTS = ['transitionrun', 'transitionstart', 'transitionend', 'transitioncancel'];

/** Whether a running animation, on the element or above it, may move what we read. */
function isAnimated(element: Element): boolean {
  return ancestry(element).some((above) => above.getAnimations().some(({ playState, effect }) =>
    playState === 'running' && /"(--|color"|object)/.test(JSON.stringify((effect as KeyframeEffect).getKeyframes()))));
}

/**
 * Reads an element's computed style, and hears when it changes. The box inherits the values that were read and has
 * a 1 ms transition on them, so a change from anywhere fires `transitionrun`. From then on they are read
 * each frame, until they rest.
 */
export class CssController {
  /** Its values are moving. */
  sampling = false;
  readonly #host: Host;
  #style?: CSSStyleDeclaration;
  #values = new Map<string, string>();
  /** For each colour that depends on the element: a child of the box that has it, and its value. */
  readonly #colors = new Map<string, { probe: HTMLElement; value: string; used: boolean }>();
  #stale = false;
  #watched = '';
  #listening = false;

  constructor(host: Host) {
    this.#host = host;
  }

  get hidden(): boolean {
    return this.get('visibility') !== 'visible';
  }

  get fit(): Fit | undefined {
    const mode = this.get('object-fit');
    if (mode === 'fill' || !mode) return undefined;
    // Each axis computes to a percentage, a length, or a calc() of both.
    const position = this.get('object-position').replace(/([+-]) /g, '$1').match(/calc\(.*?\)|\S+/g)!.map((axis) => {
      const [share, length] = [/[-\d.e]+(?=%)/, /[-\d.e]+(?=px)/].map((pattern) => Number(pattern.exec(axis)));
      return [share / 100, length] as const;
    });
    return { mode, position };
  }

  /** A property's computed value. From now on it is watched. */
  get(name: string): string {
    let value = this.#values.get(name);
    if (value === undefined) this.#values.set(name, value = (this.#style ??= getComputedStyle(this.#host.element)).getPropertyValue(name));
    return value;
  }

  color(text: string): number[] | undefined {
    if (!isContextual(text) || !CSS.supports('color', text)) return parseColor(text);
    let color = this.#colors.get(text);
    if (!color) {
      const probe = this.#host.box.appendChild(document.createElement('i'));
      probe.style.color = text;
      this.#colors.set(text, color = { probe, value: getComputedStyle(probe).color, used: true });
    }
    color.used = true;
    return parseColor(color.value);
  }

  /** Stops watching the colours that nothing has asked for since the last call. */
  dropUnusedColors(): void {
    for (const [text, color] of this.#colors) {
      if (!color.used && this.#colors.delete(text)) color.probe.remove();
      color.used = false;
    }
  }

  /** Changes may have gone unheard. */
  doubt(): void {
    this.#stale = true;
  }

  /** Reads every watched value again, if there is cause. Tells whether one has changed. */
  update(): boolean {
    if (!this.#stale && !this.sampling) return false;
    const before = this.#values;
    let changed = false;
    this.#values = new Map();
    for (const [name, value] of before) if (this.get(name) !== value) changed = true;
    for (const color of this.#colors.values()) {
      const value = getComputedStyle(color.probe).color;
      changed ||= value !== color.value;
      color.value = value;
    }
    this.sampling &&= changed || isAnimated(this.#host.element);
    this.#stale = false;
    return changed;
  }

  /** Sets the transition. It writes style, so it comes after all elements have read theirs. */
  listen(wanted: boolean): void {
    const { box } = this.#host;
    const watched = wanted && !this.sampling ? `${this.#values.size}` : '';
    if (watched === this.#watched) return;
    this.#watched = watched;
    box.style.transitionProperty = watched && [...new Set([...ALWAYS_WATCHED, ...this.#values.keys()])].join();
    if (this.#listening) return;
    this.#listening = true;
    for (const type of TRANSITION_EVENTS) box.addEventListener(type, this);
  }

  handleEvent(event: Event): void {
    // A slotted source's own transitions pass through the box.
    if ((event.target as Node).getRootNode() !== this.#host.element.shadowRoot) return;
    event.stopPropagation();
    if (event.type !== 'transitionrun') return;
    this.sampling = true;
    this.#host.invalidate();
  }
}

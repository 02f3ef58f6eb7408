import type { Fit } from '../renderer/plan/scene.js';
import { isContextual, parseColor } from './css/color.js';
import {
  type Follower,
  followers,
  followSoon,
  isFirefox,
  propertiesOf,
  stopOf,
} from './css-animations.js';
import { isSet, registered, registerProperties } from './css/properties.js';
import type { Host } from './host.js';

/** A child of the box that has a colour which depends on the element. */
interface Swatch {
  element: HTMLElement;
  value?: string;
  used?: boolean;
}

/**
 * Reads an element's computed style, and hears when it changes. The box inherits the values that were read and has
 * a 1 ms transition on them, so a change from anywhere fires `transitionrun`, which stays in the shadow root. From
 * then on they are read each frame, until they rest.
 */
export class CssController implements Follower {
  /** Its values are moving. */
  sampling = false;
  readonly #host: Host;
  readonly #values = new Map<string, string>();
  readonly #swatches = new Map<string, Swatch>();
  #style?: CSSStyleDeclaration;
  /** Changes may have gone unheard. */
  #stale = true;
  #watched = '';
  #scroller?: HTMLElement;
  /** Those whose changes would go unheard. */
  #animations: Animation[] = [];
  /** Its values may come from an animation, whose end WebKit does not always tell by a transition. */
  #underAnimation = false;

  constructor(host: Host) {
    this.#host = host;
  }

  get element(): Element {
    return this.#host.element;
  }

  get hidden(): boolean {
    return this.get('visibility') !== 'visible';
  }

  get fit(): Fit | undefined {
    const mode = this.get('object-fit');
    if (mode === 'fill' || !mode) return undefined;
    // Each axis computes to a percentage, a length, or a calc() of both.
    const position = this.get('object-position')
      .replace(/([+-]) /g, '$1')
      .match(/calc\(.*?\)|\S+/g)!
      .map((axis) => {
        const [share, length] = [/[-\d.e]+(?=%)/, /[-\d.e]+(?=px)/].map((pattern) =>
          Number(pattern.exec(axis)),
        );
        return [share / 100, length] as const;
      });
    return { mode, position };
  }

  /** A property's computed value. From now on it is watched. Without `styled`, only what was read before is known. */
  get(name: string, styled = true): string {
    let value = this.#values.get(name);
    if (value === undefined) {
      if (!styled) return '';
      this.#values.set(name, (value = this.#read(name)));
      this.#stale = true;
      // Firefox and WebKit give `currentcolor` resolved, so any colour may be that.
      if (value.includes('(') && registered.has(name)) this.get('color');
    }
    return value;
  }

  /** Without `styled`, a colour that depends on the element is only made ready, so that reading it later writes nothing. */
  color(text: string, styled: boolean): number[] | undefined {
    if (!isContextual(text) || !CSS.supports('color', text)) return parseColor(text);
    let swatch = this.#swatches.get(text);
    if (!swatch) {
      this.#swatches.set(text, (swatch = { element: this.#add('i') }));
      // Chromium starts no transition on a plain inherited colour when an animation above begins.
      swatch.element.style.color = `color-mix(in srgb,${text},${text})`;
    }
    swatch.used = true;
    return parseColor(styled ? (swatch.value ??= getComputedStyle(swatch.element).color) : '#000');
  }

  /** Stops watching the colours that nothing has asked for since the last call. */
  dropUnusedColors(): void {
    for (const [text, swatch] of this.#swatches) {
      if (!swatch.used && this.#swatches.delete(text)) swatch.element.remove();
      swatch.used = false;
    }
  }

  doubt(): void {
    this.#stale = true;
  }

  /** Tells whether a value has changed. If so, all are forgotten, and only those that are read again stay watched. */
  update(): boolean {
    registerProperties();
    if (!this.#stale) return false;
    const changed = this.#differs();
    this.sampling = changed || this.#animated;
    if (changed) {
      this.#underAnimation = true;
      this.#values.clear();
      for (const swatch of this.#swatches.values()) swatch.value = undefined;
    }
    return changed;
  }

  /** Sets the transition. It writes style, so it comes after all elements have read theirs. */
  listen(near: boolean): void {
    if (near && !this.#stale) return;
    const { box } = this.#host;
    const hidden = this.#values.get('visibility') !== 'visible';
    this.sampling &&= near && (!hidden || this.#animated);
    this.#stale = !near || this.sampling;
    const names = this.#stale ? [] : hidden ? ['visibility'] : [...this.#values.keys()];
    if (this.#watched === `${names}`) return;
    box.style.transitionProperty = this.#watched = `${names}`;
    box.addEventListener('transitionrun', this);
    if (isFirefox()) {
      box.addEventListener('scroll', this, true);
      const stops = names.flatMap((name) => stopOf(name) ?? []);
      if (stops.length || this.#scroller)
        (this.#scroller ??= this.#add('b')).style.content =
          `""linear-gradient(${['red', 'red', ...stops]})`;
    } else if (!this.#underAnimation) {
      return;
    }
    followers[names.length ? 'add' : 'delete'](this);
    followSoon(this);
  }

  follow(animations: Animation[]): void {
    this.#scroller?.scroll(0, 9);
    const values = this.#values;
    const visible = values.get('visibility') === 'visible';
    // Any variable, or the text's colour, may be part of such a value.
    const indirect =
      this.#swatches.size ||
      [...values].some(([name, text]) => !stopOf(name) && /\d/.test(text) && isSet(name, text));
    const matters = (name: string): unknown =>
      name === 'visibility' ||
      (visible &&
        (values.has(name)
          ? !stopOf(name)
          : /^object/.test(name) || (indirect && /^(color$|--(?!fx-))/.test(name))));
    const suspect = this.#underAnimation || animations.length;
    this.#animations = isFirefox()
      ? animations.filter((animation) => propertiesOf(animation).some(matters))
      : [];
    if (this.#animated || (suspect && this.#differs())) this.#wake();
    else if (!(this.#underAnimation = animations.length > 0) && !isFirefox())
      followers.delete(this);
  }

  handleEvent(): void {
    if (this.#stale) return;
    if (this.#differs()) this.#wake();
    else followSoon(this);
  }

  get #animated(): boolean {
    return this.#animations.some(({ playState }) => playState === 'running');
  }

  #wake(): void {
    this.#stale = true;
    this.#host.invalidate();
  }

  #add(tag: string): HTMLElement {
    return this.#host.box.appendChild(document.createElement(tag));
  }

  /** Without the comments and escapes that CSS keeps. */
  #read(name: string): string {
    return (this.#style ??= getComputedStyle(this.element))
      .getPropertyValue(name)
      .replace(/\/\*[^]*?\*\/|\\(["\\])/g, '$1');
  }

  #differs(): boolean {
    return (
      [...this.#values].some(([name, value]) => value !== this.#read(name)) ||
      [...this.#swatches.values()].some(
        ({ element, value }) => value && value !== getComputedStyle(element).color,
      )
    );
  }
}

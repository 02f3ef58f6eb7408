import {
  type AnimationListener,
  observeAnimations,
  reportAnimations,
  unobserveAnimations,
} from '../css/animation-observer.js';
import { dependsOnElement, parseColor } from '../css/color.js';
import type { FirefoxSensor as Sensor } from '../css/firefox-sensor.js';
import { Probes } from '../css/probes.js';
import { registered, registerProperties } from '../css/properties.js';
import { isFirefox } from '../../sources/browser.js';

/** An element's computed values. */
export interface StyleReader {
  /** From now on, a change of the property redraws the element. */
  get(property: string): string;
  /** A CSS colour as it computes on the element, or nothing for text that is no colour. */
  color(text: string): readonly number[] | undefined;
  /** Any other value as it computes there. Nothing for a bad value or an unset variable. */
  compute(text: string): string | undefined;
}

export interface StyleOptions {
  /** In the shadow root. It inherits what is read, and base.css gives it a transition. */
  container: HTMLElement;
  /** A value that was read has changed. */
  onChange(): void;
}

/** Comments, and the backslashes before quotes and backslashes: a computed value keeps both. */
const COMMENTS_AND_ESCAPES = /\/\*[^]*?\*\/|\\(["\\])/g;

/** Only Firefox downloads it. */
let FirefoxSensor: typeof Sensor | undefined;

/**
 * Reads an element's computed style, and hears when it changes. The container inherits the values
 * that were read and has a 1 ms transition on them, so a change from anywhere fires `transitionrun`,
 * which stays in the shadow root. From then on they are polled in each frame, until they rest.
 */
export class StyleController implements StyleReader, AnimationListener {
  /** The values are moving, so they are read in each frame. */
  polling = false;
  readonly element: Element;
  readonly #options: StyleOptions;
  readonly #values = new Map<string, string>();
  #probes?: Probes;
  #computed?: CSSStyleDeclaration;
  /** Changes may have gone unheard. */
  #stale = true;
  #transitioned = '';
  #sensor?: Sensor;
  /** The animations whose changes would go unheard. */
  #silentAnimations: Animation[] = [];
  /** The values may come from an animation, whose end does not always start a transition. */
  #mayBeAnimated = false;

  constructor(host: Element, options: StyleOptions) {
    this.element = host;
    this.#options = options;
  }

  get hidden(): boolean {
    return this.get('visibility') !== 'visible';
  }

  /** What was read before, with unknown colours as black. Only `compute` costs a style recalculation. */
  get cached(): StyleReader {
    return {
      get: (property) => this.#values.get(property) ?? '',
      color: (text) => parseColor(dependsOnElement(text) ? 'black' : text),
      compute: (text) => this.compute(text),
    };
  }

  /** Values are computed on children of the container, which a new controller would make again. */
  get hasProbes(): boolean {
    return !!this.#probes?.size;
  }

  get(property: string): string {
    const known = this.#values.get(property);
    if (known !== undefined) return known;
    const value = this.#read(property);
    this.#values.set(property, value);
    this.#stale = true;
    // Firefox 153 and WebKitGTK 2.50 give `currentcolor` resolved, so any colour may be that.
    if (value.includes('(') && registered.has(property)) this.get('color');
    return value;
  }

  color(text: string): readonly number[] | undefined {
    if (!dependsOnElement(text)) return parseColor(text);
    this.#probes ??= new Probes(this.#options.container);
    return parseColor(this.#probes.color(text));
  }

  compute(text: string): string | undefined {
    // As far as CSS can tell unasked, every `var()` is a colour.
    if (CSS.supports('color', text) && !/var\(/i.test(text)) return undefined;
    this.#probes ??= new Probes(this.#options.container);
    return this.#probes.value(text);
  }

  /** Stops observing the computed values that nothing has asked for since the last call. */
  dropUnusedValues(): void {
    this.#probes?.dropUnused();
  }

  invalidate(): void {
    this.#stale = true;
  }

  /** Returns whether a value has changed. If so, only those that are read again stay observed. */
  update(): boolean {
    registerProperties();
    if (!this.#stale) return false;
    const changed = this.#hasChanged();
    this.polling = changed || this.#isAnimatedSilently();
    if (changed) {
      this.#mayBeAnimated = true;
      this.#values.clear();
      this.#probes?.forgetValues();
    }
    // Read among the other reads, so that `hidden` forces no style between frames.
    this.get('visibility');
    return changed;
  }

  /** Sets the transition. It writes style, so it comes after all elements have read theirs. */
  observe(): void {
    if (!this.#stale) return;
    const hidden = this.#values.get('visibility') !== 'visible';
    this.polling &&= !hidden || this.#isAnimatedSilently();
    this.#stale = this.polling;
    if (this.polling) this.#setTransition([]);
    else this.#setTransition(hidden ? ['visibility'] : [...this.#values.keys()]);
  }

  unobserve(): void {
    this.polling = false;
    this.#stale = true;
    this.#setTransition([]);
  }

  /** Takes away all that it has added to the container. */
  dispose(): void {
    this.unobserve();
    this.#options.container.removeEventListener('transitionrun', this);
    this.#probes?.removeAll();
    this.#sensor?.remove();
  }

  /** A transition has run, Firefox's sensor has moved, or an animation has begun above. */
  handleEvent(): void {
    if (this.#stale) return;
    if (this.#hasChanged()) this.#wake();
    else if (this.followsAnimations) reportAnimations(this);
  }

  get followsAnimations(): boolean {
    return this.#mayBeAnimated || isFirefox();
  }

  animationsFound(animations: Animation[]): void {
    this.#sensor?.arm();
    const suspect = this.#mayBeAnimated || animations.length > 0;
    this.#silentAnimations = this.#sensor?.unheard(animations, this) ?? [];
    if (this.#isAnimatedSilently() || (suspect && this.#hasChanged())) this.#wake();
    else this.#mayBeAnimated = animations.length > 0;
  }

  #setTransition(properties: string[]): void {
    const list = properties.join();
    if (list === this.#transitioned) return;
    const { container } = this.#options;
    this.#transitioned = list;
    container.style.transitionProperty = list;
    container.addEventListener('transitionrun', this);
    if (isFirefox()) this.#updateSensor(properties);
    if (list) observeAnimations(this);
    else unobserveAnimations(this);
  }

  #updateSensor(properties: readonly string[]): void {
    if (!FirefoxSensor) return void this.#loadSensor();
    this.#sensor ??= new FirefoxSensor(this.#options.container, this.#values, this);
    this.#sensor.observe(properties);
  }

  async #loadSensor(): Promise<void> {
    ({ FirefoxSensor } = await import('../css/firefox-sensor.js'));
    if (!this.#transitioned) return;
    this.#updateSensor(this.#transitioned.split(','));
    reportAnimations(this);
  }

  #isAnimatedSilently(): boolean {
    return this.#silentAnimations.some(({ playState }) => playState === 'running');
  }

  #wake(): void {
    this.#stale = true;
    this.#options.onChange();
  }

  #read(property: string): string {
    this.#computed ??= getComputedStyle(this.element);
    return this.#computed.getPropertyValue(property).replace(COMMENTS_AND_ESCAPES, '$1');
  }

  #hasChanged(): boolean {
    for (const [property, value] of this.#values) if (value !== this.#read(property)) return true;
    return !!this.#probes?.haveChanged();
  }
}

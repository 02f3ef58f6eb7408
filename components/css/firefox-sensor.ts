// Firefox 153 starts no transition on a value that an animation moves. But when a gradient in `content`
// changes, it builds that box anew, and a box that was scrolled then fires `scroll`. With the values
// as the gradient's stops, that reports any animation, however it was started, resumed or moved.
import { animatedProperties } from './animation-observer.js';
import { isSet, registered, UNITS } from './properties.js';

/** As far as base.css lets the sensor scroll. */
const SCROLL_TOP = 9;

const TWO_NUMBERS = /^[-+\d.e]+ [-+\d.e]+$/;
const THREE_NUMBERS = /^([-+\d.e]+ ){2}[-+\d.e]+$/;

/** What a value may be computed from: the text's colour or font, or any of the page's variables. */
const INDIRECT_PROPERTY = /^(color$|font|--(?!fx-))/;
/** Fit and corners, as keyframes name them. */
const SHAPING_PROPERTY = /^object|Radius$/;

/** Should the vector change its form, the gradient becomes invalid, which is heard too. */
function vectorStop(value: string, computed: string): string | undefined {
  if (TWO_NUMBERS.test(computed)) return `color(xyz 0 ${value})`;
  if (THREE_NUMBERS.test(computed)) return `color(xyz ${value})`;
  return CSS.supports('color', computed) ? value : undefined;
}

/** A property's value as a colour stop, where it can be made into one. */
function gradientStopOf(property: string, computed: string): string | undefined {
  const type = registered.get(property)?.type;
  const value = `var(${property})`;
  if (type === 'color') return value;
  if (type === 'number') return `lab(1 ${value} 0)`;
  if (type === 'vector') return vectorStop(value, computed);
  const unit = type && UNITS[type];
  return unit && `lch(1 1 atan2(${value}, 1${unit}))`;
}

export class FirefoxSensor {
  readonly #container: HTMLElement;
  /** The computed values that the element has read, by their properties. */
  readonly #values: ReadonlyMap<string, string>;
  readonly #listener: { handleEvent(): void };
  #element?: HTMLElement;
  /** Those that are observed, and those that the gradient has. */
  #stops = '';
  #written = '';
  #armed = false;

  constructor(
    container: HTMLElement,
    values: ReadonlyMap<string, string>,
    listener: { handleEvent(): void },
  ) {
    this.#values = values;
    this.#container = container;
    this.#listener = listener;
  }

  observe(properties: readonly string[]): void {
    this.#stops = properties.flatMap((property) => this.#stopOf(property) ?? []).join();
    // Writing costs a layout, so values that are no longer observed stay until one of them moves.
    if (this.#stops || !this.#armed) this.#write();
  }

  /** Needed again after each change. It forces a layout. */
  arm(): void {
    this.#element?.scroll(0, SCROLL_TOP);
    this.#armed = !!this.#element?.scrollTop;
  }

  /** Those animations that move a value which is read, and which the gradient cannot hold. */
  unheard(animations: Animation[], { hasProbes }: { hasProbes: boolean }): Animation[] {
    const values = this.#values;
    const visible = values.get('visibility') === 'visible';
    const isUnheardNumber = ([name, text]: [string, string]): boolean =>
      !this.#stopOf(name) && /\d/.test(text) && text !== '0px' && isSet(name, text);
    const mayBeIndirect = hasProbes || [...values].some(isUnheardNumber);
    const matters = (property: string): boolean => {
      if (property === 'visibility') return true;
      if (!visible) return false;
      if (values.has(property)) return !this.#stopOf(property);
      return SHAPING_PROPERTY.test(property) || (mayBeIndirect && INDIRECT_PROPERTY.test(property));
    };
    return animations.filter((animation) => animatedProperties(animation).some(matters));
  }

  remove(): void {
    this.#element?.remove();
  }

  handleEvent(): void {
    this.#armed = false;
    if (this.#stops) this.#listener.handleEvent();
    else this.#write();
  }

  #stopOf(property: string): string | undefined {
    return gradientStopOf(property, this.#values.get(property) ?? '');
  }

  #write(): void {
    if (this.#stops === this.#written) return;
    this.#written = this.#stops;
    this.#armed = false;
    this.#element ??= this.#create();
    // A gradient needs two stops.
    this.#element.style.content = `'' linear-gradient(red, red, ${this.#stops || 'red'})`;
  }

  #create(): HTMLElement {
    const element = Object.assign(document.createElement('div'), { className: 'sensor' });
    element.addEventListener('scroll', this);
    return this.#container.appendChild(element);
  }
}

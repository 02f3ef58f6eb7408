import {
  type Place,
  type PlaceListener,
  type ViewportObservers,
  viewportObserversOf,
} from '../dom/viewport-observers.js';

export const isNear = (place?: Place): boolean => place === 'visible' || place === 'near';

/** Knows where an element is in relation to the viewport. It is a distant element's one observation. */
export class PlaceController implements PlaceListener {
  /** Unknown from the element's connection until IntersectionObserver reports. */
  place?: Place;
  readonly #onChange: (previous?: Place) => void;
  /** Present while the element is connected. */
  #observers?: ViewportObservers;
  /** The node whose box is observed. */
  #locator: Element;

  constructor(host: Element, onChange: (previous?: Place) => void) {
    this.#locator = host;
    this.#onChange = onChange;
  }

  get near(): boolean {
    return isNear(this.place);
  }

  connect(): void {
    this.#observers = viewportObserversOf(this.#locator.ownerDocument);
    this.#observers.observePlace(this.#locator, this);
  }

  disconnect(): void {
    this.placeChanged(undefined);
    this.#observers?.unobservePlace(this.#locator);
    this.#observers = undefined;
  }

  /** For a host whose own box does not hold its picture. */
  locateBy(node: Element): void {
    if (node !== this.#locator) this.#observeAnew(node);
  }

  placeChanged(place: Place | undefined): void {
    const previous = this.place;
    this.place = place;
    this.#onChange(previous);
  }

  /** For a hidden element that has a size again. The next frame reports its true place. */
  assumeVisible(): void {
    this.placeChanged('visible');
    this.#observeAnew(this.#locator);
  }

  #observeAnew(locator: Element): void {
    this.#observers?.unobservePlace(this.#locator);
    this.#locator = locator;
    this.#observers?.observePlace(locator, this);
  }
}

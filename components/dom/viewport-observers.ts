// One of each observer serves all the elements of a document.
import { renderer } from '../../renderer/display/renderer.js';
import { isFirefox } from '../../sources/browser.js';
import type { Size } from '../../sources/scene.js';
import { perOwner } from './per-owner.js';

/** `near` is just outside the viewport. `hidden` has no box. */
export type Place = 'visible' | 'near' | 'far' | 'hidden';

export interface PlaceListener {
  placeChanged(place: Place): void;
}

export interface BoxListener {
  /** `snapped` is the size in device pixels, where the browser reports that. */
  sizeChanged(size: Size, snapped?: Size): void;
  /** The picture, with its overhang, has come into view or left it. */
  pictureSeen(seen: boolean): void;
}

/** Elements this close to the viewport, or to a scroller's, are drawn ahead of time. */
const NEAR_MARGIN = '200px';

let resizing: Promise<void> | undefined;

/**
 * Pending from the resize observer's callback to the end of that frame. An element that changed its
 * size meanwhile would raise an error on the window, so updates wait.
 */
export function pendingResize(): Promise<void> | undefined {
  return resizing;
}

async function endOfFrame(): Promise<void> {
  await new Promise<void>((resolve) => {
    setTimeout(resolve);
    // A busy page may begin its next frame before any timer.
    renderer().scheduler.requestFrame(resolve);
  });
  resizing = undefined;
}

function placeOf(entry: IntersectionObserverEntry, [width, height]: Size): Place {
  const box = entry.boundingClientRect;
  // An element whose image has not come yet has a place, and no size.
  if (!entry.isIntersecting) return box.width || box.height || box.x || box.y ? 'far' : 'hidden';
  const outside = box.top > height || box.left > width || box.bottom < 0 || box.right < 0;
  return outside ? 'near' : 'visible';
}

class ViewportObservers {
  readonly #window: Window & typeof globalThis;
  readonly #placeListeners = new WeakMap<Element, PlaceListener>();
  readonly #pictureListeners = new WeakMap<Element, BoxListener>();
  readonly #sizeListeners = new Map<Element, BoxListener>();
  readonly #places: IntersectionObserver;
  readonly #pictures: IntersectionObserver;
  readonly #sizes: ResizeObserver;
  /** CSS `zoom` spoils a still in Firefox 153, and may change no size in device pixels. */
  readonly #cssSizes?: ResizeObserver;

  constructor(owner: Document) {
    this.#window = owner.defaultView ?? window;
    const { IntersectionObserver, ResizeObserver } = this.#window;
    const margins = { rootMargin: NEAR_MARGIN, scrollMargin: NEAR_MARGIN };
    this.#places = new IntersectionObserver((entries) => this.#onPlaces(entries), margins);
    this.#pictures = new IntersectionObserver((entries) => this.#onPictures(entries));
    this.#sizes = new ResizeObserver((entries) => this.#onSizes(entries));
    if (isFirefox()) this.#cssSizes = new ResizeObserver((entries) => this.#onCssSizes(entries));
    this.#followZoom();
  }

  observePlace(element: Element, listener: PlaceListener): void {
    this.#placeListeners.set(element, listener);
    this.#places.observe(element);
  }

  unobservePlace(element: Element): void {
    this.#placeListeners.delete(element);
    this.#places.unobserve(element);
  }

  observePicture(node: Element, listener: BoxListener): void {
    this.#pictureListeners.set(node, listener);
    this.#pictures.observe(node);
  }

  unobservePicture(node: Element, listener: BoxListener): void {
    // A leased canvas may have gone on to another element.
    if (this.#pictureListeners.get(node) !== listener) return;
    this.#pictureListeners.delete(node);
    this.#pictures.unobserve(node);
  }

  observeSize(container: Element, listener: BoxListener): void {
    this.#sizeListeners.set(container, listener);
    this.#requestSize(container);
    this.#cssSizes?.observe(container);
  }

  unobserveSize(container: Element): void {
    if (!this.#sizeListeners.delete(container)) return;
    this.#sizes.unobserve(container);
    this.#cssSizes?.unobserve(container);
  }

  /** Each new observation reports the size once, changed or not. */
  #requestSize(container: Element): void {
    const inDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#sizes.observe(container, inDevicePixels ? { box: 'device-pixel-content-box' } : {});
  }

  #followZoom(): void {
    const density = this.#window.matchMedia(`(resolution: ${this.#window.devicePixelRatio}dppx)`);
    const onChange = (): void => {
      this.#followZoom();
      this.#sizes.disconnect();
      for (const container of this.#sizeListeners.keys()) this.#requestSize(container);
    };
    density.addEventListener('change', onChange, { once: true });
  }

  #onPlaces(entries: IntersectionObserverEntry[]): void {
    const viewport: Size = [this.#window.innerWidth, this.#window.innerHeight];
    for (const entry of entries) {
      this.#placeListeners.get(entry.target)?.placeChanged(placeOf(entry, viewport));
    }
  }

  #onPictures(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      this.#pictureListeners.get(target)?.pictureSeen(isIntersecting);
    }
  }

  #onCssSizes(entries: ResizeObserverEntry[]): void {
    const zoomed = entries.filter(({ target }) => target.currentCSSZoom !== 1);
    if (zoomed.length) this.#onSizes(zoomed);
  }

  #onSizes(entries: ResizeObserverEntry[]): void {
    resizing ??= endOfFrame();
    // Sizes arrive between the frame callbacks and the paint: drawing now leaves no stretched frame.
    renderer().drawBeforePaint(() => {
      for (const { target, contentRect, devicePixelContentBoxSize } of entries) {
        const device = devicePixelContentBoxSize?.[0];
        const snapped: Size | undefined = device && [device.inlineSize, device.blockSize];
        this.#sizeListeners
          .get(target)
          ?.sizeChanged([contentRect.width, contentRect.height], snapped);
      }
    });
  }
}

export type { ViewportObservers };

export const viewportObserversOf = perOwner((owner: Document) => new ViewportObservers(owner));

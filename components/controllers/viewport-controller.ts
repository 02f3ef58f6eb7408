import type { ReactiveController } from '@lit/reactive-element';
import type { Box, Size } from '../../sources/scene.js';
import { zoomOf } from '../dom/magnification.js';
import {
  type Place,
  type ViewportListener,
  type ViewportObservers,
  viewportObserversOf,
} from '../dom/viewport-observers.js';
import type { Host } from './host.js';

export interface ViewportOptions {
  /** It fills the element's content box. */
  container: HTMLElement;
  onPlaceChange(): void;
  /** The element has come near the viewport, or left. */
  onNearChange(near: boolean): void;
  /** It has a new size, or its picture has come back into view. */
  onChange(): void;
  /** The browser has told its first place, or its size. */
  onLayout(size?: Size): void;
}

/** Computed lengths are rounded, to less than this. */
const LENGTH_TOLERANCE = 0.02;
/** Snapping to device pixels changes a length by less than this. */
const SNAP_TOLERANCE = 0.99;

function isWithin(tolerance: number, a: Size | undefined, b: Size): a is Size {
  return !!a && Math.abs(a[0] - b[0]) < tolerance && Math.abs(a[1] - b[1]) < tolerance;
}

function isSameBox(a: Box | undefined, b: Box | undefined): boolean {
  if (!a || !b) return a === b;
  const sameSize = isWithin(LENGTH_TOLERANCE, a.size, b.size);
  return sameSize && isWithin(SNAP_TOLERANCE, a.pixels, b.pixels) && a.ratio === b.ratio;
}

/** Knows where an element is, and while that is near the viewport, how large. */
export class ViewportController implements ReactiveController, ViewportListener {
  /** Unknown from its connection until the browser tells. */
  place?: Place;
  /** Absent while there is nothing to draw on. */
  box?: Box;
  readonly #host: Host;
  readonly #options: ViewportOptions;
  #observers?: ViewportObservers;
  /** Its box tells the element's place. */
  #locator: Element;
  #observedPicture?: Element;
  #pictureInView = true;

  constructor(host: Host, options: ViewportOptions) {
    this.#host = host;
    this.#options = options;
    this.#locator = host;
    host.addController(this);
  }

  /** In view, or just outside. */
  get near(): boolean {
    return this.place === 'visible' || this.place === 'near';
  }

  /** For a picture that is observed, some of it is in view. */
  get visible(): boolean {
    return this.near && this.#pictureInView;
  }

  hostConnected(): void {
    this.#observers = viewportObserversOf(this.#host.ownerDocument);
    this.#observers.observePlace(this.#locator, this);
  }

  hostDisconnected(): void {
    this.placeChanged(undefined);
    this.#observers!.unobservePlace(this.#locator);
  }

  /** For a host whose own box does not hold its picture. */
  locateBy(node: Element): void {
    if (node !== this.#locator && this.#host.isConnected) this.#observePlace(node);
  }

  placeChanged(place: Place | undefined): void {
    const { container, onNearChange, onPlaceChange, onLayout } = this.#options;
    if (place && !this.place) onLayout();
    const wasNear = this.near;
    this.place = place;
    if (this.near && !wasNear) {
      // Observing it anew has its size told, which may have changed meanwhile.
      this.#observers!.unobserveSize(container);
      this.#observers!.observeSize(container, this);
    } else if (!this.near) {
      // Of one that was hidden, its size tells a frame before its place does that it is shown again.
      if (place !== 'hidden') this.#observers!.unobserveSize(container);
      this.observePicture(undefined);
    }
    if (this.near !== wasNear) onNearChange(this.near);
    onPlaceChange();
  }

  sizeChanged(size: Size, snapped?: Size): void {
    if (this.place === 'hidden' && size[0] > 0 && size[1] > 0) this.#assumeVisible();
    if (!this.near) return;
    const old = this.box;
    this.#setBox(size, snapped);
    if (!isSameBox(old, this.box)) this.#options.onChange();
  }

  pictureSeen(seen: boolean): void {
    if (seen === this.#pictureInView) return;
    this.#pictureInView = seen;
    if (seen) this.#options.onChange();
  }

  /** Follows whether a moving picture is in view: by its node, as that includes the overhang. */
  observePicture(node: Element | undefined): void {
    const picture = this.near ? node : undefined;
    if (picture === this.#observedPicture) return;
    if (this.#observedPicture) this.#observers!.unobservePicture(this.#observedPicture, this);
    this.#observedPicture = picture;
    this.#pictureInView = true;
    if (picture) this.#observers!.observePicture(picture, this);
  }

  pictureReplaced(node: Element): void {
    if (this.#observedPicture) this.observePicture(node);
  }

  /** Reads the size from the layout now. An element that has no box takes its natural size. */
  measure(naturalSize: Size = [0, 0]): void {
    const { width, height } = getComputedStyle(this.#options.container);
    const size: Size = width.endsWith('px') ? [parseFloat(width), parseFloat(height)] : naturalSize;
    const observed = this.box?.size;
    if (isWithin(LENGTH_TOLERANCE, observed, size)) this.#setBox(observed);
    else this.#setBox(size, this.#estimateSnapping(size));
  }

  #assumeVisible(): void {
    this.place = 'visible';
    this.#options.onNearChange(true);
    this.#options.onPlaceChange();
    this.#observePlace(this.#locator);
  }

  /** Has the place told by this node's box, and told anew in the next frame. */
  #observePlace(locator: Element): void {
    this.#observers!.unobservePlace(this.#locator);
    this.#locator = locator;
    this.#observers!.observePlace(locator, this);
  }

  get #ratio(): number {
    const { devicePixelRatio } = this.#host.ownerDocument.defaultView ?? window;
    return devicePixelRatio * zoomOf(this.#host);
  }

  /** Each edge snaps to the nearest device pixel. With the right count, nothing is drawn twice. */
  #estimateSnapping([width, height]: Size): Size | undefined {
    const ratio = this.#ratio;
    if (Number.isInteger(width * ratio) && Number.isInteger(height * ratio)) return undefined;
    const { left, top } = this.#options.container.getBoundingClientRect();
    const count = (start: number, length: number): number =>
      Math.round((start + length) * ratio) - Math.round(start * ratio);
    return [count(left, width), count(top, height)];
  }

  #setBox(size: Size, snapped = this.box?.pixels): void {
    this.#options.onLayout(size);
    const [width, height] = size;
    if (!(width > 0 && height > 0)) {
      this.box = undefined;
      return;
    }
    const ratio = this.#ratio;
    const exact: Size = [width * ratio, height * ratio];
    // The browser knows how the box snaps, but is wrong under device emulation and vertical writing.
    const [across, down] = isWithin(SNAP_TOLERANCE, snapped, exact) ? snapped : exact;
    this.box = { size, pixels: [Math.round(across) || 1, Math.round(down) || 1], ratio };
  }
}

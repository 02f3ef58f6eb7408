import type { Box, Size } from '../../sources/scene.js';
import { scaleOf, zoomOf } from '../dom/magnification.js';
import {
  observeRestyles,
  type RestyleListener,
  unobserveRestyles,
} from '../dom/restyle-observer.js';
import {
  type BoxListener,
  type ViewportObservers,
  viewportObserversOf,
} from '../dom/viewport-observers.js';
import type { PlaceController } from './place-controller.js';

export interface BoxOptions {
  /** It fills the element's content box. */
  container: HTMLElement;
  place: Pick<PlaceController, 'place' | 'near' | 'assumeVisible'>;
  /** The box has changed, or the picture has come back into view. */
  onChange(): void;
  /** The browser has laid the element out, so reading its style costs little. */
  onLayout(size: Size): void;
  /** The element or an ancestor may have been restyled. */
  onRestyle(): void;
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
  const sameRatio = a.ratio === b.ratio && a.magnification === b.magnification;
  const sameSize = isWithin(LENGTH_TOLERANCE, a.size, b.size);
  return sameRatio && sameSize && isWithin(SNAP_TOLERANCE, a.pixels, b.pixels);
}

/** Knows how large an element shows, and follows that while it is near the viewport. */
export class BoxController implements BoxListener, RestyleListener {
  /** Absent while there is nothing to draw on. */
  box?: Box;
  readonly #host: Element;
  readonly #options: BoxOptions;
  /** Present while the size is observed. */
  #observers?: ViewportObservers;
  /** The content box in CSS pixels, and in device pixels before any transform. */
  #size?: Size;
  #snapped?: Size;
  /** The scale of transforms that the picture is drawn for, and the last one that was seen. */
  #scale?: number;
  #sampledScale?: number;
  #observesRestyles = false;
  #observedPicture?: Element;
  #pictureInView = true;

  constructor(host: Element, options: BoxOptions) {
    this.#host = host;
    this.#options = options;
  }

  get measured(): boolean {
    return !!this.#size;
  }

  get observesRestyles(): boolean {
    return this.#observesRestyles;
  }

  /** Near the viewport, and some of an observed picture is in view. */
  get visible(): boolean {
    return this.#options.place.near && this.#pictureInView;
  }

  observe(): void {
    if (this.#observers) return;
    this.#observers = viewportObserversOf(this.#host.ownerDocument);
    this.#observers.observeSize(this.#options.container, this);
  }

  unobserve(): void {
    this.observePicture(undefined);
    this.#observers?.unobserveSize(this.#options.container);
    this.#observers = undefined;
    this.unobserveRestyles();
  }

  /** Follows the transforms around the element, and its ancestors' attributes. */
  observeRestyles(): void {
    if (this.#observesRestyles) return;
    this.#observesRestyles = true;
    observeRestyles(this.#host, this);
  }

  unobserveRestyles(): void {
    if (this.#observesRestyles) unobserveRestyles(this);
    this.#observesRestyles = false;
  }

  /** Brings the box up to date with a scale that may have changed unheard. */
  refreshScale(): void {
    if (this.#observesRestyles || !this.box || this.#scale === scaleOf(this.#host)) return;
    this.#scale = undefined;
    this.#set(this.#size!, this.#snapped);
  }

  /** Follows whether a moving picture is in view: by its node, as that includes the overhang. */
  observePicture(node: Element | undefined): void {
    const picture = this.#options.place.near ? node : undefined;
    if (picture === this.#observedPicture) return;
    if (this.#observedPicture) this.#observers?.unobservePicture(this.#observedPicture, this);
    this.#observedPicture = picture;
    this.#pictureInView = true;
    if (picture) this.#observers?.observePicture(picture, this);
  }

  pictureReplaced(node: Element): void {
    if (this.#observedPicture) this.observePicture(node);
  }

  pictureSeen(seen: boolean): void {
    if (seen === this.#pictureInView) return;
    this.#pictureInView = seen;
    if (seen) this.#options.onChange();
  }

  sizeChanged(size: Size, snapped?: Size): void {
    const { place } = this.#options;
    if (place.place === 'hidden' && size[0] > 0 && size[1] > 0) place.assumeVisible();
    if (place.near) this.#change(size, snapped ?? this.#snapped);
  }

  /** Takes up a scale only once two samples agree, so a transform that moves draws nothing. */
  restyled(): 'again' | 'done' {
    if (!this.#size || !this.#options.place.near) return 'done';
    this.#options.onRestyle();
    const scale = scaleOf(this.#host);
    if (scale === this.#sampledScale) this.#scale = scale;
    this.#sampledScale = scale;
    this.#change(this.#size, this.#snapped);
    return scale === this.#scale ? 'done' : 'again';
  }

  /** Reads the size from the layout now. An element that has no box takes its natural size. */
  measure(naturalSize: Size = [0, 0]): void {
    const { width, height } = getComputedStyle(this.#options.container);
    const size: Size = width.endsWith('px') ? [parseFloat(width), parseFloat(height)] : naturalSize;
    this.#scale = undefined;
    if (isWithin(LENGTH_TOLERANCE, this.#size, size)) this.#set(this.#size, this.#snapped);
    else this.#set(size, this.#estimateSnapping(size));
  }

  get #density(): number {
    return (this.#host.ownerDocument.defaultView ?? window).devicePixelRatio;
  }

  /** Each edge snaps to the nearest device pixel. With the right count, nothing is drawn twice. */
  #estimateSnapping([width, height]: Size): Size | undefined {
    const ratio = this.#density * zoomOf(this.#host);
    const isWhole = Number.isInteger(width * ratio) && Number.isInteger(height * ratio);
    if (isWhole) return undefined;
    // A box is snapped before it is transformed, and its place at that time cannot be read.
    const { left = 0, top = 0 } =
      scaleOf(this.#host) === 1 ? this.#options.container.getBoundingClientRect() : {};
    const count = (start: number, length: number): number =>
      Math.round((start + length) * ratio) - Math.round(start * ratio);
    return [count(left, width), count(top, height)];
  }

  #change(size: Size, snapped?: Size): void {
    const old = this.box;
    this.#set(size, snapped);
    if (isSameBox(old, this.box)) this.box = old;
    else this.#options.onChange();
  }

  #set(size: Size, snapped?: Size): void {
    this.#size = size;
    this.#snapped = snapped;
    this.#options.onLayout(size);
    const [width, height] = size;
    this.box = width > 0 && height > 0 ? this.#boxOf(size, snapped) : undefined;
  }

  #boxOf(size: Size, snapped?: Size): Box {
    this.#scale ??= scaleOf(this.#host);
    const scale = this.#scale;
    const zoom = zoomOf(this.#host);
    const unscaled = this.#density * zoom;
    const exact: Size = [size[0] * unscaled, size[1] * unscaled];
    // The browser knows how the box snaps, but is wrong under device emulation and vertical writing.
    const [across, down] = isWithin(SNAP_TOLERANCE, snapped, exact) ? snapped : exact;
    const pixels: Size = [Math.round(across * scale) || 1, Math.round(down * scale) || 1];
    const transformed = scale !== 1;
    return { size, pixels, ratio: unscaled * scale, magnification: zoom * scale, transformed };
  }
}

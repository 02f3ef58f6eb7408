import type { ReactiveController } from '@lit/reactive-element';
import { renderer } from '../renderer/display/renderer.js';
import type { Box, Size } from '../renderer/plan/scene.js';
import type { Client, Surface } from '../renderer/display/surface.js';
import { type Host, onePer } from './host.js';
import { gathered } from './later.js';
import { nearness, type Place } from './nearness.js';

export const views = new Set<ViewController>();
const viewOf = new WeakMap<Element, ViewController>();

const surfacesOf = (list: Iterable<ViewController>): Surface[] =>
  [...list].flatMap(({ surface }) => surface ?? []);

/** Pending while sizes are being told. An element that resized then would raise an error on the window, so updates wait. */
export let resizing: Promise<unknown> | undefined;

function hearSizes(entries: ResizeObserverEntry[]): void {
  resizing ??= new Promise((resolve) => {
    setTimeout(resolve);
    // A busy page may begin its next frame before any timer.
    requestAnimationFrame(resolve);
  }).then(() => (resizing = undefined));
  // Sizes arrive after the frame callbacks and before the paint, so drawing here leaves no stretched frame.
  renderer().flush(
    surfacesOf(
      entries.flatMap((entry) => {
        const view = viewOf.get(entry.target)!;
        const { width, height } = entry.contentRect;
        return view.near && view.setSize([width, height], entry.devicePixelContentBoxSize?.[0])
          ? view
          : [];
      }),
    ),
    false,
  );
}

/** One of each observer serves all the elements of a document. */
const observersOf = onePer((owner: Document) => {
  const scope = owner.defaultView ?? window;
  const followZoom = (): void =>
    scope.matchMedia(`(resolution:${scope.devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        followZoom();
        for (const view of views) view.observeSize();
      },
      { once: true },
    );
  followZoom();
  // Paper has no viewport, and a WebGL canvas prints blank once presented.
  scope.addEventListener('beforeprint', () => ViewController.draw(views, true));
  scope.addEventListener('afterprint', () => views.forEach((view) => view.rest()));

  return {
    near: nearness(scope, (element, place) => viewOf.get(element)!.setPlace(place)),
    seen: new scope.IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) viewOf.get(target)!.setSeen(isIntersecting);
    }),
    size: new scope.ResizeObserver(hearSizes),
  };
});

/** Draws a view wherever it is. */
export const drawSoon = gathered<ViewController>((batch) => {
  ViewController.draw(batch, false);
  for (const view of batch) view.rest();
});

/** A moment after the disconnection, so that an element which is only moved keeps its picture. */
const releaseSoon = gathered<ViewController>((batch) => batch.forEach((view) => view.release()));

/** What a view tells its element. */
export interface Viewer extends Client {
  /** It has come near the viewport, or left. */
  approach(near: boolean): void;
  /** It is about to be drawn on request, so nothing that it has heard so far can be trusted. */
  doubt(): void;
  /** The size to draw at when the element has no box. */
  naturalSize(): Size | undefined;
}

/** Knows where an element is and how large, and has it drawn while that matters. */
export class ViewController implements ReactiveController {
  near = false;
  box?: Box;
  surface?: Surface;
  readonly viewer: Viewer;
  readonly #host: Host;
  #observers?: ReturnType<typeof observersOf>;
  /** The canvas of a moving picture is watched, since it includes the overhang. */
  #watched?: Element;
  #seen = true;

  constructor(host: Host, viewer: Viewer) {
    this.#host = host;
    this.viewer = viewer;
    viewOf.set(host.element, this).set(host.box, this);
    host.element.addController(this);
  }

  /** Draws views now. With `own`, each on its own canvas, whose pixels can be read. */
  static draw(list: Iterable<ViewController>, own: boolean): void {
    const connected = [...list].filter((view) => views.has(view));
    for (const view of connected) view.#measure();
    const surfaces = connected.map((view) => view.#surface());
    if (own) for (const surface of surfaces) renderer().painter.endLease(surface);
    renderer().flush(surfaces, true);
  }

  get visible(): boolean {
    return this.near && this.#seen;
  }

  hostConnected(): void {
    views.add(this);
    this.#observers = observersOf(this.#host.element.ownerDocument);
    this.#observers.near.observe(this.#host.element);
  }

  hostDisconnected(): void {
    views.delete(this);
    this.#observers!.near.unobserve(this.#host.element);
    this.setPlace('gone');
    if (this.surface) void releaseSoon(this);
  }

  release(): void {
    if (views.has(this) || !this.surface) return;
    renderer().remove(this.surface);
    this.surface = this.box = undefined;
  }

  /** Takes the picture away. */
  clear(): void {
    if (this.surface?.canvas) renderer().clear(this.surface);
  }

  invalidate(): void {
    if (this.near && this.box) renderer().invalidate(this.#surface());
  }

  setPlace(place: Place): void {
    const near = place === 'in view' || place === 'ahead';
    if (near === this.near || (near && !views.has(this))) return;
    this.near = near;
    this.viewer.approach(near);
    if (near) {
      renderer().unpark(this.#surface());
      this.#surface().ahead = place === 'ahead';
      // Until its size is told again, nothing is drawn.
      this.box = undefined;
      this.observeSize();
    } else {
      this.#observers!.size.unobserve(this.#host.box);
      this.watchCanvas(false);
      if (views.has(this)) this.surface!.dropTextures();
      renderer().park(this.surface!, place === 'far');
    }
  }

  /** A view that is far away keeps its picture only while there is room. */
  rest(): void {
    if (!this.near && this.surface) renderer().park(this.surface);
  }

  observeSize(): void {
    if (!this.near) return;
    const { size } = this.#observers!;
    const { box } = this.#host;
    size.unobserve(box);
    size.observe(
      box,
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
        ? { box: 'device-pixel-content-box' }
        : {},
    );
  }

  /** Tells whether there is anything to draw on. */
  setSize(size: Size, snapped?: ResizeObserverSize): boolean {
    const { element } = this.#host;
    const ratio =
      (element.ownerDocument.defaultView ?? window).devicePixelRatio *
      (element.currentCSSZoom ?? 1);
    const exact = size.map((length) => length * ratio);
    const told = snapped ? [snapped.inlineSize, snapped.blockSize] : this.box?.pixels;
    // The browser's count knows how the box snaps, but is wrong under device emulation and in vertical writing.
    const [width, height] = told?.every((count, axis) => Math.abs(count - exact[axis]) < 0.99)
      ? told
      : exact.map(Math.round);
    this.box =
      size[0] > 0 && size[1] > 0 ? { size, pixels: [width || 1, height || 1], ratio } : undefined;
    return !!this.box;
  }

  watchCanvas(wanted: boolean): void {
    const canvas = wanted && this.near ? this.surface?.canvas : undefined;
    if (canvas === this.#watched) return;
    const { seen } = this.#observers!;
    if (this.#watched) seen.unobserve(this.#watched);
    this.#watched = canvas;
    this.#seen = true;
    if (!canvas) return;
    viewOf.set(canvas, this);
    seen.observe(canvas);
  }

  setSeen(seen: boolean): void {
    if (!this.#watched || seen === this.#seen) return;
    this.#seen = seen;
    if (seen) this.invalidate();
  }

  #surface(): Surface {
    return (this.surface ??= renderer().add(this.viewer));
  }

  #measure(): void {
    const { width, height } = getComputedStyle(this.#host.box);
    const size = width.endsWith('px')
      ? ([parseFloat(width), parseFloat(height)] as const)
      : (this.viewer.naturalSize() ?? [0, 0]);
    // Computed lengths are rounded, so an observed size that agrees is kept.
    this.setSize(
      this.box?.size.every((length, axis) => Math.abs(length - size[axis]) < 0.02)
        ? this.box.size
        : size,
    );
    this.viewer.doubt();
  }
}

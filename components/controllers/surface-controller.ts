import type { ReactiveController } from '@lit/reactive-element';
import { OwnCanvas } from '../../renderer/display/own-canvas.js';
import { renderer } from '../../renderer/display/renderer.js';
import type { Priority } from '../../renderer/display/scheduler.js';
import type { Client, Surface } from '../../renderer/display/surface.js';
import { NO_CORS } from '../../sources/bitmap.js';
import { context2d } from '../../sources/paint.js';
import { batched } from '../dom/batch.js';
import { perOwner } from '../dom/per-owner.js';
import type { Host } from './host.js';
import type { ViewportController } from './viewport-controller.js';

export interface SurfaceOptions {
  viewport: Pick<ViewportController, 'place' | 'near'>;
  /** Without a source, a turn with the renderer only finds the chain's problems. */
  hasSource(): boolean;
  /** What the renderer draws. It is asked for when the first surface is made. */
  client(): Client;
  onPrint(): void;
}

/** An element around another, which draws that as a part of its own picture. */
export interface Delegate {
  invalidate(): void;
}

const connected = new Set<SurfaceController>();

/** Paper has no viewport, and a WebGL canvas prints blank once it has been presented. */
const followPrinting = perOwner((scope: Window) =>
  scope.addEventListener('beforeprint', () => SurfaceController.drawForPrint()),
);

const drawSoon = batched<SurfaceController>((controllers) =>
  SurfaceController.drawNow(controllers),
);

/** A moment after the disconnection, so that an element which is only moved keeps its picture. */
const releaseSoon = batched<SurfaceController>((controllers) => {
  for (const controller of controllers) controller.releaseIfDisconnected();
});

/** Holds an element's place with the renderer, and has it drawn as soon as that matters. */
export class SurfaceController implements ReactiveController {
  /** While it has one, changes are drawn by that, and it is drawn itself only on request. */
  delegate?: Delegate;
  readonly #host: Host;
  readonly #options: SurfaceOptions;
  #surface?: Surface;
  /** The document that it was last connected to. */
  #owner?: Document;

  /** Draws elements now, wherever they are. */
  static drawNow(controllers: readonly SurfaceController[]): void {
    const present = controllers.filter((controller) => connected.has(controller));
    renderer().drawNow(present.map((controller) => controller.#acquire()));
  }

  static drawForPrint(): void {
    for (const controller of connected) renderer().endLease(controller.#acquire());
    SurfaceController.drawNow([...connected]);
    for (const controller of connected) controller.#options.onPrint();
  }

  constructor(host: Host, options: SurfaceOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** What shows the picture. */
  get node(): HTMLElement | undefined {
    return this.#surface?.output?.node;
  }

  /** A picture shows, or will once its image has loaded. */
  get hasPicture(): boolean {
    return !!(this.node ?? this.#surface?.pending);
  }

  hostConnected(): void {
    connected.add(this);
    const owner = this.#host.ownerDocument;
    followPrinting(owner.defaultView ?? window);
    // A canvas dies with the frame that it is in.
    if (this.#owner?.defaultView === null) this.clear();
    this.#owner = owner;
    // Another document's policy may refuse a still image.
    if (this.#surface && owner !== document) renderer().requireOwnCanvas(this.#surface);
  }

  hostDisconnected(): void {
    connected.delete(this);
    this.delegate = undefined;
    if (this.#surface) void releaseSoon(this);
  }

  /** The picture may have changed. */
  invalidate(): void {
    if (this.delegate) this.delegate.invalidate();
    else if (connected.has(this)) renderer().invalidate(this.#acquire(), this.#priority());
  }

  /** Gives up its picture, and any turn that it waits for. */
  handOver(delegate: Delegate): void {
    this.delegate = delegate;
    if (this.#surface) renderer().scheduler.dequeue(this.#surface);
    this.clear();
  }

  /** Draws it a task later, wherever it is. */
  drawSoon(): Promise<void> {
    return drawSoon(this);
  }

  /** Takes the picture away. */
  clear(): void {
    if (this.hasPicture) renderer().clear(this.#surface!);
  }

  releaseTextures(): void {
    this.#surface?.retainer.releaseTextures();
  }

  /** The element is somewhere else in relation to the viewport. */
  moved(): void {
    const { place, near } = this.#options.viewport;
    const surface = place ? this.#acquire() : this.#surface;
    if (!surface) return;
    if (near) {
      renderer().setPlace(surface, place as 'visible' | 'near');
      // Its style and its states went unheard while it was away.
      this.invalidate();
      return;
    }

    // One without a place may only be moving, and would need them again at once.
    if (place) surface.retainer.releaseTextures();
    const lacksPicture = place === 'far' && !surface.output && !surface.pending;
    if (lacksPicture || renderer().scheduler.isQueued(surface)) this.invalidate();
    renderer().setPlace(surface, 'far', place === 'far');
  }

  releaseIfDisconnected(): void {
    if (connected.has(this) || !this.#surface) return;
    renderer().remove(this.#surface);
    this.#surface = undefined;
  }

  /** A copy of the picture as it is now, overhang included. */
  copyPicture(): HTMLCanvasElement | undefined {
    if (!connected.has(this)) return undefined;
    const surface = this.#acquire();
    if (!surface.output || surface.output !== OwnCanvas.of(surface)) {
      renderer().requireOwnCanvas(surface);
      renderer().drawNow([surface]);
    }
    const canvas = OwnCanvas.of(surface);
    if (!canvas || !surface.placement) return undefined;
    if (canvas.tainted) throw new Error(`The image ${NO_CORS}`);
    const { inner, outer } = surface.placement;
    const copy = context2d(inner.width, inner.height);
    copy.drawImage(canvas.node, outer.x - inner.x, outer.y - inner.y);
    return copy.canvas;
  }

  #acquire(): Surface {
    this.#surface ??= renderer().add(this.#options.client());
    return this.#surface;
  }

  #priority(): Priority {
    if (!this.#options.viewport.near || !this.#options.hasSource()) return 'idle';
    if (this.hasPicture) return 'update';
    return this.#options.viewport.place === 'visible' ? 'visible' : 'near';
  }
}

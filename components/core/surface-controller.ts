import { OwnCanvas } from '../../renderer/display/own-canvas.js';
import { renderer } from '../../renderer/display/renderer.js';
import type { Priority } from '../../renderer/display/scheduler.js';
import type { Client, Surface } from '../../renderer/display/surface.js';
import { NO_CORS } from '../../sources/bitmap.js';
import { context2d } from '../../sources/paint.js';
import { batched } from '../dom/batch.js';
import { withoutTransforms } from '../dom/magnification.js';
import { perOwner } from '../dom/per-owner.js';
import type { Shell } from './shell.js';

interface SurfaceClient extends Client {
  /** The element has given up its surface. */
  released(): void;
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

/** A moment after the disconnection, so that an element which is only moved keeps its picture. */
const releaseSoon = batched<SurfaceController>((controllers) => {
  for (const controller of controllers) controller.releaseIfDisconnected();
});

/** Holds an element's place with the renderer, and queues it as urgently as its place calls for. */
export class SurfaceController {
  readonly #shell: Pick<Shell, 'host' | 'place' | 'source' | 'hooks'>;
  readonly #client: SurfaceClient;
  #surface?: Surface;
  #delegate?: Delegate;
  /** The document that the element was last connected to. */
  #owner?: Document;
  #connected = false;

  /** Draws elements now, wherever they are. */
  static drawNow(controllers: readonly SurfaceController[]): Promise<void> {
    return renderer().drawNow(controllers.flatMap((controller) => controller.acquire() ?? []));
  }

  static drawForPrint(): void {
    for (const controller of connected) renderer().endLease(controller.acquire()!);
    void SurfaceController.drawNow([...connected]);
    for (const controller of connected) controller.#shell.hooks.printing();
  }

  constructor(shell: Shell, client: SurfaceClient) {
    this.#shell = shell;
    this.#client = client;
  }

  /** While there is one, it draws the element's changes. The element is drawn only on request. */
  get delegate(): Delegate | undefined {
    return this.#delegate;
  }

  /** What shows the picture. */
  get node(): HTMLElement | undefined {
    return this.#surface?.output?.node;
  }

  /** A picture shows, or will once its image has loaded. */
  get hasPicture(): boolean {
    return !!(this.node ?? this.#surface?.pending);
  }

  connect(): void {
    this.#connected = true;
    connected.add(this);
    const owner = this.#shell.host.ownerDocument;
    followPrinting(owner.defaultView ?? window);
    // Elements come in crowds, whose layout must not wait for drawing ahead.
    renderer().scheduler.postponeIdle();
    // A canvas dies with the frame that it is in.
    if (this.#owner?.defaultView === null) this.clear();
    this.#owner = owner;
    // Another document's policy may refuse a still image.
    if (this.#surface && owner !== document) renderer().requireOwnCanvas(this.#surface);
  }

  disconnect(): void {
    this.#connected = false;
    connected.delete(this);
    this.#delegate = undefined;
    if (this.#surface) releaseSoon(this);
  }

  /** The surface, for as long as the element is connected. */
  acquire(): Surface | undefined {
    if (!this.#connected) return undefined;
    this.#surface ??= renderer().add(this.#client);
    return this.#surface;
  }

  /** The picture may have changed. */
  invalidate(): void {
    if (this.#delegate) this.#delegate.invalidate();
    else if (this.#connected) renderer().invalidate(this.acquire()!, this.#priority());
  }

  /** Gives up the picture, and any turn that the element waits for. */
  handOver(delegate: Delegate): void {
    this.#delegate = delegate;
    if (this.#surface) renderer().scheduler.dequeue(this.#surface);
    this.clear();
  }

  /** The element draws itself again. */
  takeBack(): void {
    this.#delegate = undefined;
    this.invalidate();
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
    const { place, near } = this.#shell.place;
    const surface = place ? this.acquire() : this.#surface;
    if (!surface) return;
    if (near) {
      renderer().setPlace(surface, place as 'visible' | 'near');
      // The element's style and states went unheard while it was away.
      this.invalidate();
      return;
    }

    // An element without a place may only be moving, and would need its textures again at once.
    if (place) surface.retainer.releaseTextures();
    const lacksPicture = place === 'far' && !this.hasPicture;
    if (lacksPicture || renderer().scheduler.isQueued(surface)) this.invalidate();
    renderer().setPlace(surface, 'far', place === 'far');
  }

  releaseIfDisconnected(): void {
    if (this.#connected || !this.#surface) return;
    renderer().remove(this.#surface);
    this.#surface = undefined;
    this.#client.released();
  }

  /** A copy of the picture, overhang included, at the size that it has without any transform. */
  copyPicture(): HTMLCanvasElement | undefined {
    const surface = this.acquire();
    if (!surface) return undefined;
    const draw = (): void => void renderer().drawNow([surface]);
    renderer().requireOwnCanvas(surface);
    withoutTransforms(draw);
    try {
      return copyOf(surface);
    } finally {
      draw();
    }
  }

  #priority(): Priority {
    const { place, source } = this.#shell;
    // Without a source, a turn with the renderer only finds the chain's problems.
    if (!place.near || !source.source) return 'idle';
    if (this.hasPicture) return 'update';
    return place.place === 'visible' ? 'visible' : 'near';
  }
}

function copyOf(surface: Surface): HTMLCanvasElement | undefined {
  const canvas = OwnCanvas.of(surface);
  if (!canvas || !surface.placement) return undefined;
  if (canvas.tainted) throw new Error(`The image ${NO_CORS}`);
  const { inner, outer } = surface.placement;
  const copy = context2d(inner.width, inner.height);
  copy.drawImage(canvas.node, outer.x - inner.x, outer.y - inner.y);
  return copy.canvas;
}

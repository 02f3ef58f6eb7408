import type { Sized } from '../plan/packing.js';
import type { Output, Surface } from './surface.js';

const canvases = new WeakMap<Surface, OwnCanvas>();

/** A surface's 2D canvas. */
export class OwnCanvas implements Output {
  readonly node = document.createElement('canvas');
  readonly context: CanvasRenderingContext2D;
  /** The canvas has shown an image from another origin, so it can never be read again. */
  readonly tainted: boolean;
  /** The canvas keeps its pixels while off the page, to stand in when a lease ends. */
  reserved = false;
  readonly #surface: Surface;

  static of(surface: Surface): OwnCanvas | undefined {
    return canvases.get(surface);
  }

  /** The surface's canvas, blank and of this size. */
  static blank(surface: Surface, size: Sized, { tainted = false } = {}): OwnCanvas {
    const canvas = canvases.get(surface);
    if (canvas?.tainted !== tainted) return new OwnCanvas(surface, size, tainted);
    const { node, context } = canvas;
    if (node.width === size.width && node.height === size.height) {
      context.clearRect(0, 0, size.width, size.height);
    } else {
      canvas.#resize(size);
    }
    return canvas;
  }

  private constructor(surface: Surface, size: Sized, tainted: boolean) {
    this.#surface = surface;
    this.tainted = tainted;
    this.#resize(size);
    this.context = this.node.getContext('2d')!;
    this.node.addEventListener('contextrestored', () => {
      surface.forgetPicture();
      surface.client.invalidate();
    });
    canvases.set(surface, this);
  }

  get bytes(): number {
    return this.node.width * this.node.height * 4;
  }

  release(): void {
    if (this.reserved) return;
    // Safari frees a canvas's memory late unless it is emptied.
    this.node.width = 0;
    if (canvases.get(this.#surface) === this) canvases.delete(this.#surface);
  }

  #resize({ width, height }: Sized): void {
    this.node.width = width;
    this.node.height = height;
  }
}

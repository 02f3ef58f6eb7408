import type { Sized } from '../plan/packing.js';
import type { Output, Surface } from './surface.js';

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
    return surface.canvas as OwnCanvas | undefined;
  }

  /** The surface's canvas, blank and of this size. */
  static blank(surface: Surface, size: Sized, { tainted = false } = {}): OwnCanvas {
    const canvas = OwnCanvas.of(surface);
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
    surface.canvas = this;
  }

  get bytes(): number {
    return this.node.width * this.node.height * 4;
  }

  release(): void {
    if (this.reserved) return;
    // Safari frees a canvas's memory late unless it is emptied.
    this.node.width = 0;
    if (this.#surface.canvas === this) this.#surface.canvas = undefined;
  }

  #resize({ width, height }: Sized): void {
    this.node.width = width;
    this.node.height = height;
  }
}

import { type Bitmap, bitmapOf } from '../../bitmap.js';
import type { SourceImage } from '../../image-source.js';
import { context2d } from '../../paint.js';
import type { Frame, Triangle } from '../../sheet.js';
import { maskOf } from './mesh.js';

export function needsCutOut({ width, height, mesh, flipX, flipY }: Frame): boolean {
  return width >= 1 && height >= 1 && Boolean(mesh || flipX || flipY);
}

/**
 * A frame's stored rectangle on a canvas of its own, masked by its mesh and flipped. From there on
 * it is an ordinary frame, to WebGL and to the fallback alike.
 */
export class CutOut {
  readonly bitmap: Bitmap;
  /** The frame as it lies in `bitmap`. */
  readonly frame: Frame;
  readonly #page: Bitmap;
  readonly #original: Frame;
  readonly #context: CanvasRenderingContext2D;
  #pageVersion?: number;

  constructor(frame: Frame, page: Bitmap) {
    const [width, height] = [Math.round(frame.width), Math.round(frame.height)];
    this.frame = {
      ...frame,
      x: 0,
      y: 0,
      width,
      height,
      left: frame.flipX ? frame.fullWidth - frame.left - width : frame.left,
      top: frame.flipY ? frame.fullHeight - frame.top - height : frame.top,
    };
    this.#page = page;
    this.#original = frame;
    this.#context = frame.turn ? context2d(height, width) : context2d(width, height);
    this.#paint();
    const { canvas } = this.#context;
    this.bitmap = bitmapOf(canvas, canvas.width, canvas.height);
  }

  /** Follows a page whose pixels change, such as a child canvas. */
  refresh(page: SourceImage): void {
    page.refresh?.();
    if (this.#pageVersion === this.#page.version) return;
    this.#paint();
    this.bitmap.version++;
  }

  #paint(): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    const { x, y, turn, mesh, flipX, flipY } = this.#original;
    // A turned frame's axes are swapped in the page.
    const [mirrorX, mirrorY] = turn ? [flipY, flipX] : [flipX, flipY];
    this.#pageVersion = this.#page.version;

    context.reset();
    if (mesh) {
      const moved = mesh.map((triangle): Triangle => triangle.map(([u, v]) => [u - x, v - y]));
      context.putImageData(maskOf(moved, width, height), 0, 0);
      context.globalCompositeOperation = 'source-in';
    }
    if (mirrorX) context.transform(-1, 0, 0, 1, width, 0);
    if (mirrorY) context.transform(1, 0, 0, -1, 0, height);
    context.drawImage(this.#page.source, -x, -y, this.#page.width, this.#page.height);
  }
}

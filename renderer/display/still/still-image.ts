import type { Cell, Packing, Sized } from '../../plan/packing.js';
import type { Surface } from '../surface.js';
import { toBmp } from './bmp.js';

/** A picture that is to go into a still image. */
export interface StillPicture extends Sized {
  readonly key: number;
  draw(context: OffscreenCanvasRenderingContext2D, x: number, y: number): void;
}

export interface StillUser {
  readonly surface: Surface;
}

/** Each picture's edge is repeated this far, so that scaling it mixes in no neighbour. */
export const GUTTER = 2;

function repeatEdges({ data, width: stride }: ImageData, { item, x, y }: Cell<Sized>): void {
  const pixels = new Uint32Array(data.buffer);
  const top = y + GUTTER;
  const bottom = top + item.height - 1;
  for (let row = top; row <= bottom; row++) {
    const first = row * stride + x + GUTTER;
    const last = first + item.width - 1;
    for (let step = 1; step <= GUTTER; step++) {
      pixels[first - step] = pixels[first];
      pixels[last + step] = pixels[last];
    }
  }
  const copyRow = (from: number, to: number): void => {
    const start = from * stride + x;
    pixels.copyWithin(to * stride + x, start, start + item.width + 2 * GUTTER);
  };
  for (let step = 1; step <= GUTTER; step++) {
    copyRow(top, top - step);
    copyRow(bottom, bottom + step);
  }
}

function drawPixels({ cells, width, height }: Packing<StillPicture>): ImageData {
  const canvas = new OffscreenCanvas(width + 2 * GUTTER, height + 2 * GUTTER);
  const context = canvas.getContext('2d')!;
  for (const { item, x, y } of cells) item.draw(context, x + GUTTER, y + GUTTER);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  for (const cell of cells) repeatEdges(pixels, cell);
  // Safari frees a canvas's memory late unless it is emptied.
  canvas.width = 0;
  return pixels;
}

/**
 * Resting pictures, side by side in one image that the browser treats as any other. Unlike a canvas,
 * a part of it needs no compositing layer.
 */
export class StillImage {
  readonly bytes: number;
  /** What shows a part of it, or waits to. */
  readonly users = new Set<StillUser>();
  /** Whether the page's policy let it load. */
  readonly loaded: Promise<boolean>;
  /** Held, so that the browser has it at hand when a style names its URL. */
  readonly #image = new Image();
  readonly #url: string;
  #decoded?: Promise<void>;
  /** Each picture's `border-image-slice`, by its key. */
  readonly #slices = new Map<number, string>();

  static bytesOf({ width, height }: Sized): number {
    return (width + 2 * GUTTER) * (height + 2 * GUTTER) * 4;
  }

  constructor(packing: Packing<StillPicture>) {
    const pixels = drawPixels(packing);
    for (const { item, x, y } of packing.cells) {
      const [top, left] = [y + GUTTER, x + GUTTER];
      const [right, bottom] = [pixels.width - left - item.width, pixels.height - top - item.height];
      this.#slices.set(item.key, `${top} ${right} ${bottom} ${left}`);
    }
    this.bytes = pixels.data.length;
    this.#url = URL.createObjectURL(toBmp(pixels));
    this.loaded = new Promise((resolve) => {
      this.#image.onload = () => resolve(true);
      this.#image.onerror = () => resolve(false);
    });
    this.#image.src = this.#url;
  }

  /** Resolves when it can be painted at once. A busy browser may decline, and decode it later. */
  decode(): Promise<void> {
    this.#decoded ??= this.#image.decode().catch(() => {});
    return this.#decoded;
  }

  get keys(): Iterable<number> {
    return this.#slices.keys();
  }

  /**
   * A node that shows one picture. The middle of a border image is stretched over its box just as a
   * canvas is, in every browser; a background is not, at fractional sizes.
   */
  createNode(key: number): HTMLElement {
    const picture = document.createElement('div');
    picture.style.borderImage = `url(${this.#url}) ${this.#slices.get(key)} fill / 0`;
    // The page styles the outer one, as `::part(canvas)`.
    const node = document.createElement('div');
    node.className = 'still';
    node.append(picture);
    return node;
  }

  dispose(): void {
    URL.revokeObjectURL(this.#url);
  }
}

import type { Cell, Packing, Sized } from '../../plan/packing.js';
import type { Surface } from '../surface.js';
import { toBmp } from './bmp.js';
import { GUTTER, type Pixels, type StillPicture } from './pixels.js';
import { decodesBmpFaithfully } from './probes.js';

export interface StillUser {
  readonly surface: Surface;
}

/** The page's policy or the browser may refuse an image, and its pixels may be lost with their context. */
export type LoadResult = 'loaded' | 'refused' | 'lost';

function fillGutter({ data, width: stride }: ImageData, { item, x, y }: Cell<Sized>): void {
  const pixels = new Uint32Array(data.buffer);
  const top = y + GUTTER;
  const bottom = y + item.height - GUTTER - 1;
  for (let row = top; row <= bottom; row++) {
    const first = row * stride + x + GUTTER;
    const last = first + item.width - 2 * GUTTER - 1;
    for (let step = 1; step <= GUTTER; step++) {
      pixels[first - step] = pixels[first];
      pixels[last + step] = pixels[last];
    }
  }
  const copyRow = (from: number, to: number): void => {
    const start = from * stride + x;
    pixels.copyWithin(to * stride + x, start, start + item.width);
  };
  for (let step = 1; step <= GUTTER; step++) {
    copyRow(top, top - step);
    copyRow(bottom, bottom + step);
  }
}

/**
 * Resting pictures, side by side in one image that the browser treats as any other. Unlike a canvas,
 * a part of it needs no compositing layer.
 */
export class StillImage {
  readonly bytes: number;
  /** The outputs that show a part of this image, or wait to. */
  readonly users = new Set<StillUser>();
  readonly result: Promise<LoadResult>;
  /** Held, so that the browser has the image at hand when a style names its URL. */
  readonly #image = new Image();
  #url = '';
  #decoded?: Promise<void>;
  /** Each picture's `border-image-slice`, by its key. */
  readonly #slices = new Map<number, string>();

  static bytesOf({ width, height }: Sized): number {
    return width * height * 4;
  }

  constructor(packing: Packing<StillPicture>, pixels: Pixels) {
    for (const { item, x, y } of packing.cells) {
      const insets = [y, packing.width - x - item.width, packing.height - y - item.height, x];
      this.#slices.set(item.key, insets.map((inset) => inset + GUTTER).join(' '));
    }
    this.bytes = StillImage.bytesOf(packing);
    this.result = this.#load(packing, pixels);
  }

  /** Resolves when the image can be painted at once. A busy browser may decline, and decode it later. */
  decode(): Promise<void> {
    this.#decoded ??= this.#image.decode().catch(() => {});
    return this.#decoded;
  }

  get keys(): Iterable<number> {
    return this.#slices.keys();
  }

  /**
   * A node that shows one picture, once the image has loaded. The middle of a border image is stretched
   * over its box just as a canvas is, in every browser; a background is not, at fractional sizes.
   */
  createPart(key: number): HTMLElement {
    const part = document.createElement('div');
    part.style.borderImage = `url(${this.#url}) ${this.#slices.get(key)} fill / 0`;
    return part;
  }

  dispose(): void {
    URL.revokeObjectURL(this.#url);
  }

  async #load({ cells }: Packing<Sized>, arriving: Pixels): Promise<LoadResult> {
    const [pixels, isDecodable] = await Promise.all([arriving, decodesBmpFaithfully()]);
    if (!isDecodable) return 'refused';
    if (!pixels || !this.users.size) return 'lost';
    for (const cell of cells) fillGutter(pixels, cell);
    this.#url = URL.createObjectURL(toBmp(pixels));
    return new Promise((resolve) => {
      this.#image.onload = () => resolve('loaded');
      this.#image.onerror = () => resolve('refused');
      this.#image.src = this.#url;
    });
  }
}

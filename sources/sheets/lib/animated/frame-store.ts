import { type Bitmap, bitmapOf } from '../../../bitmap.js';
import { context2d } from '../../../paint.js';
import type { Animation, Patch } from './animation.js';

export interface Decoded {
  index: number;
  bitmap: Bitmap;
}

/** Decoded frames may take this share of the memory budget. Their textures need room too. */
const BUDGET_SHARE = 1 / 4;

/** The decoded frames of all images, from the least recently used, each with the way to drop it. */
const recent = new Map<Bitmap, () => void>();
let bytesHeld = 0;

const bytesOf = ({ width, height }: Bitmap): number => width * height * 4;

function touch(bitmap: Bitmap): void {
  const drop = recent.get(bitmap)!;
  recent.delete(bitmap);
  recent.set(bitmap, drop);
}

/** Apart from the store, so that a frame in the list does not keep its whole file alive. */
function remember(frames: Map<number, Bitmap>, index: number, bitmap: Bitmap): void {
  frames.set(index, bitmap);
  recent.set(bitmap, () => frames.delete(index));
  bytesHeld += bytesOf(bitmap);
}

function forget(bitmap: Bitmap): void {
  recent.get(bitmap)!();
  recent.delete(bitmap);
  bytesHeld -= bytesOf(bitmap);
}

/** The newest frame always stays, as the next is drawn over it. */
function evict(limit: number): void {
  for (const bitmap of recent.keys()) {
    if (bytesHeld <= limit || recent.size === 1) return;
    forget(bitmap);
  }
}

/** An image that no element holds any longer gives its frames back. */
const abandoned = new FinalizationRegistry<Map<number, Bitmap>>((frames) => {
  for (const bitmap of frames.values()) forget(bitmap);
});

function clear(context: CanvasRenderingContext2D, { x, y, width, height }: Patch): void {
  context.clearRect(x, y, width, height);
}

async function draw(context: CanvasRenderingContext2D, patch: Patch): Promise<void> {
  if (!patch.width || !patch.height) return;
  const pixels = await patch.decode();
  if (patch.replaces) clear(context, patch);
  context.drawImage(pixels, patch.x, patch.y);
  pixels.close();
}

/** The whole frames of one animated image, put together from its patches when they are asked for. */
export class FrameStore {
  readonly #animation: Animation;
  readonly #memoryBudget: () => number;
  readonly #frames = new Map<number, Bitmap>();
  readonly #decoding = new Map<number, Promise<Bitmap>>();
  /** Frames are put together one at a time, so that each can start from the one before. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(animation: Animation, memoryBudget: () => number) {
    this.#animation = animation;
    this.#memoryBudget = memoryBudget;
    abandoned.register(this, this.#frames);
  }

  /** A frame that is decoded already. */
  peek(index: number): Bitmap | undefined {
    const bitmap = this.#frames.get(index);
    if (bitmap) touch(bitmap);
    return bitmap;
  }

  /** `held` is a frame that the caller has. The store may have dropped it, and can still start from it. */
  decode(index: number, held?: Decoded): Promise<Bitmap> {
    const known = this.#decoding.get(index);
    if (known) return known;
    const decoding = this.#queue.then(() => this.peek(index) ?? this.#compose(index, held));
    const settled = (): unknown => this.#decoding.delete(index);
    this.#decoding.set(index, decoding);
    this.#queue = decoding.then(settled, settled);
    return decoding;
  }

  #covers({ x, y, width, height }: Patch): boolean {
    return !x && !y && width >= this.#animation.width && height >= this.#animation.height;
  }

  /** The latest frame from which this one can be built without any that came before. */
  #startFor(index: number, held?: Decoded): number {
    const { patches } = this.#animation;
    if (patches[index].replaces && this.#covers(patches[index])) return index;
    const start = patches.findLastIndex((patch, i) => {
      if (i >= index || patch.disposal === 'restore') return false;
      const wipes = this.#covers(patch) && (patch.replaces || patch.disposal === 'clear');
      return wipes || this.#frames.has(i) || i === held?.index;
    });
    return Math.max(start, 0);
  }

  async #compose(index: number, held?: Decoded): Promise<Bitmap> {
    const { width, height, patches } = this.#animation;
    const context = context2d(width, height);

    // Only what an earlier frame leaves behind counts, and one that is restored leaves nothing.
    for (let i = this.#startFor(index, held); i < index; i++) {
      const patch = patches[i];
      if (patch.disposal === 'restore') continue;
      const whole = i === held?.index ? held.bitmap : this.#frames.get(i);
      if (whole) context.drawImage(whole.source, 0, 0);
      if (patch.disposal === 'clear') clear(context, patch);
      else if (!whole) await draw(context, patch);
    }
    await draw(context, patches[index]);

    const bitmap = bitmapOf(context.canvas, width, height);
    remember(this.#frames, index, bitmap);
    evict(this.#memoryBudget() * BUDGET_SHARE);
    return bitmap;
  }
}

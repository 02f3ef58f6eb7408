import { pack, type Packing } from '../../plan/packing.js';
import type { Surface } from '../surface.js';
import type { Pixels, StillPicture } from './pixels.js';
import { readsBackFaithfully } from './probes.js';
import { StillImage, type StillUser } from './still-image.js';

/** More pictures than fit in a square of this side take several images. */
const IMAGE_SIDE = 1024;
/** Pictures are drawn ahead of time until the images take this share of their limit. */
const AHEAD_SHARE = 7 / 8;

/** The still images. Equal pictures share their pixels, and an image goes with its last user. */
export class StillStore {
  bytes = 0;
  /** Oldest first. */
  readonly #images = new Set<StillImage>();
  /** Resolves when every image so far has loaded or failed. */
  settled: Promise<unknown> = Promise.resolve();
  readonly #byKey = new Map<number, StillImage>();
  readonly #limit: () => number;
  #usable?: boolean;

  /** `limit` gives the most bytes that all images may take. */
  constructor(limit: () => number) {
    this.#limit = limit;
  }

  get count(): number {
    return this.#images.size;
  }

  /** Those that show a still, or wait for one. */
  get surfaces(): Surface[] {
    const users = [...this.#images].flatMap((image) => [...image.users]);
    return [...new Set(users.map(({ surface }) => surface))];
  }

  /** The browser and the page's policy allow still images, as far as is known. */
  get usable(): boolean {
    this.#usable ??= readsBackFaithfully();
    return this.#usable;
  }

  refuse(): void {
    this.#usable = false;
  }

  find(key: number): StillImage | undefined {
    return this.#byKey.get(key);
  }

  /** Some room is left for what nears the viewport, so that drawing ahead stops before anything fails. */
  get hasRoom(): boolean {
    return this.bytes < this.#limit() * AHEAD_SHARE;
  }

  get overLimit(): boolean {
    return this.bytes > this.#limit();
  }

  /**
   * Stores as many of these pictures as there is room for and `paint` takes on. With `evict`, older
   * ones far from the viewport make room. Each image must get a user at once.
   */
  add<Picture extends StillPicture>(
    pictures: readonly Picture[],
    paint: (packing: Packing<Picture>) => Pixels | undefined,
    { evict }: { evict: boolean },
  ): void {
    const distinct = new Map(pictures.map((picture) => [picture.key, picture]));
    for (const packing of pack([...distinct.values()], IMAGE_SIDE)) {
      const bytes = StillImage.bytesOf(packing);
      if (evict) this.evict(bytes);
      if (this.bytes + bytes > this.#limit()) continue;
      const pixels = paint(packing);
      if (!pixels) continue;
      const image = new StillImage(packing, pixels);
      this.#images.add(image);
      this.bytes += image.bytes;
      this.settled = this.settled.then(() => image.result);
      for (const key of image.keys) this.#byKey.set(key, image);
    }
  }

  /** Frees the images that only distant surfaces show, oldest first, until `bytes` more would fit. */
  evict(bytes = 0): void {
    for (const { users } of this.#images) {
      if (this.bytes + bytes <= this.#limit()) return;
      const surfaces = [...users].map(({ surface }) => surface);
      if (surfaces.every(({ place }) => place === 'far'))
        surfaces.forEach((surface) => surface.clear());
    }
  }

  release(image: StillImage, user: StillUser): void {
    image.users.delete(user);
    if (image.users.size) return;
    this.#images.delete(image);
    this.bytes -= image.bytes;
    for (const key of image.keys) this.#byKey.delete(key);
    image.dispose();
  }
}

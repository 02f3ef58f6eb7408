import type { Gpu } from '../../gl/gpu.js';
import type { Sized } from '../../plan/packing.js';
import type { Alarms } from '../scheduler.js';
import type { Surface } from '../surface.js';

/** The cache takes at most this share of the memory budget. */
const BUDGET_SHARE = 1 / 2;
/** The cache grows only while all memory is below this share, so that it is not trimmed at once. */
const GROWTH_SHARE = 7 / 8;
/** Each entry also costs the browser a handle, however small its picture is. */
const MAX_ENTRIES = 4096;
/** An unused entry lasts twice as long as it has ever taken to return, within these bounds. */
const MIN_LIFETIME_MS = 10_000;
const MAX_LIFETIME_MS = 60_000;
const BYTES_PER_PIXEL = 4;

interface Entry {
  readonly key: number;
  readonly bytes: number;
  /** Without a bitmap, the picture is a texture that stays in whichever context draws it. */
  readonly bitmap?: ImageBitmap;
  readonly users: Set<Surface>;
  lastUsed: number;
  lifetime: number;
}

/** A picture that has returned. */
export interface Candidate extends Sized {
  readonly key: number;
  readonly surface: Surface;
  /** Milliseconds since the surface last had the picture. */
  readonly gap: number;
}

export interface LoopCacheOptions {
  gpu: Gpu;
  alarms: Alarms;
  /** The bytes of still images, which share the budget. */
  stillBytes(): number;
}

const bytesOf = ({ width, height }: Sized): number => width * height * BYTES_PER_PIXEL;
const lifetimeFor = (gap: number): number =>
  Math.min(Math.max(2 * gap, MIN_LIFETIME_MS), MAX_LIFETIME_MS);

/**
 * Pictures that keep returning, by their keys. A full cache refuses new pictures. Evicting the least
 * recently used would always drop the frame that a loop needs next.
 */
export class LoopCache {
  /** Bitmaps alone: each context counts its own textures. */
  bitmapCount = 0;
  bitmapBytes = 0;
  readonly #options: LoopCacheOptions;
  readonly #entries = new Map<number, Entry>();
  readonly #entriesByUser = new Map<Surface, Set<Entry>>();
  #bytes = 0;
  /** What everything else took at the last {@link trim}. */
  #otherBytes = 0;

  constructor(options: LoopCacheOptions) {
    this.#options = options;
    options.gpu.onOverBudget = () => this.trim();
  }

  /** Looks a picture up, and makes the surface one of its users. */
  use(key: number, surface: Surface): Pick<Entry, 'bitmap'> | undefined {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    const now = this.#options.alarms.now();
    entry.lifetime = Math.max(entry.lifetime, lifetimeFor(now - entry.lastUsed));
    entry.lastUsed = now;
    if (!entry.users.has(surface)) {
      entry.users.add(surface);
      this.#entriesByUser.set(surface, (this.#entriesByUser.get(surface) ?? new Set()).add(entry));
    }
    return entry;
  }

  hasRoomFor(size: Sized): boolean {
    const { memoryBudget } = this.#options.gpu.settings;
    const spare = memoryBudget * GROWTH_SHARE - this.#otherBytes;
    const limit = Math.min(memoryBudget * BUDGET_SHARE, spare);
    return this.#bytes + bytesOf(size) <= limit && this.#entries.size < MAX_ENTRIES;
  }

  /** Takes a bitmap over. Without one, the pass's target is kept from when it is next drawn. */
  add(candidate: Candidate, bitmap?: ImageBitmap): void {
    const { gpu, alarms } = this.#options;
    const { key, surface, gap } = candidate;
    const bytes = bytesOf(candidate);
    const lifetime = lifetimeFor(gap);
    if (!this.#entries.size) alarms.setAlarm(this.#expire, MIN_LIFETIME_MS);
    const users = new Set<Surface>();
    this.#entries.set(key, { key, bytes, bitmap, users, lifetime, lastUsed: alarms.now() });
    this.#bytes += bytes;
    if (bitmap) {
      this.bitmapCount++;
      this.bitmapBytes += bytes;
    } else {
      gpu.references.retain(key);
    }
    this.use(key, surface);
  }

  /** Frees the pictures whose last user this surface is. */
  release(surface: Surface): void {
    for (const entry of this.#entriesByUser.get(surface) ?? []) {
      entry.users.delete(surface);
      if (!entry.users.size) this.#delete(entry);
    }
    this.#entriesByUser.delete(surface);
  }

  clear(): void {
    for (const entry of this.#entries.values()) this.#delete(entry);
  }

  /** Gives way to everything else in the budget: frees the entries that have been unused longest. */
  trim(): void {
    const { gpu, stillBytes } = this.#options;
    const { memoryBudget } = gpu.settings;
    this.#otherBytes = stillBytes() + gpu.bytes + this.bitmapBytes - this.#bytes;
    const limit = Math.min(memoryBudget * BUDGET_SHARE, memoryBudget - this.#otherBytes);
    if (!this.#bytes || this.#bytes <= limit) return;
    for (const entry of [...this.#entries.values()].sort((a, b) => a.lastUsed - b.lastUsed)) {
      if (this.#bytes > limit) this.#delete(entry);
    }
    gpu.collect();
  }

  readonly #expire = (): void => {
    const { gpu, alarms } = this.#options;
    const now = alarms.now();
    const entries = [...this.#entries.values()];
    const expired = entries.filter(({ lastUsed, lifetime }) => now - lastUsed >= lifetime);
    for (const entry of expired) this.#delete(entry);
    if (expired.some(({ bitmap }) => !bitmap)) {
      gpu.collect();
      gpu.dropSpares();
    }
    if (this.#entries.size) alarms.setAlarm(this.#expire, MIN_LIFETIME_MS);
  };

  #delete(entry: Entry): void {
    const { gpu, alarms } = this.#options;
    const { key, bytes, bitmap, users } = entry;
    this.#entries.delete(key);
    for (const user of users) this.#entriesByUser.get(user)!.delete(entry);
    this.#bytes -= bytes;
    if (bitmap) {
      this.bitmapCount--;
      this.bitmapBytes -= bytes;
      bitmap.close();
    } else {
      gpu.references.release(key);
    }
    if (!this.#entries.size) alarms.clearAlarm(this.#expire);
  }
}

import { memo } from '../../chain/memo.js';
import type { Bitmap } from '../../sources/bitmap.js';
import type { Load } from '../../sources/load-cache.js';
import { absoluteUrl, requestImage } from '../../sources/load-image.js';
import { requestKey, type RequestOptions } from '../../sources/request.js';

interface Entry {
  readonly load: Load;
  /** The last run that asked for the load. */
  run: number;
  /** What its URL was resolved against. */
  readonly base?: string;
}

/** A longer URL, as a `data:` one may be, is not kept. */
const MAX_REMEMBERED_URL = 2048;

/** Parsing a URL is the greatest single cost of a new element, and a crowd shares a few. */
const resolverFor = memo((base) => memo((url) => absoluteUrl(url, base)));

function resolveUrl(url: string, base: string): string {
  return url.length > MAX_REMEMBERED_URL ? absoluteUrl(url, base) : resolverFor(base)(url);
}

/**
 * An element's share of the load cache. It lets plain code use what must load first: the code asks,
 * finds a thing missing, and runs again when that has come.
 */
export class Loads {
  /** Something that this run asked for is still on its way. */
  pending = false;
  /** Why what this run asked for has failed. */
  problems: string[] = [];
  readonly #element: Element;
  readonly #options: RequestOptions;
  readonly #onEnd: () => void;
  /** By what was asked for, as it is written. As on `<img>`, a URL is resolved once. */
  readonly #entries = new Map<unknown, Entry>();
  #run = 0;

  constructor(element: Element, options: RequestOptions, onEnd: () => void) {
    this.#element = element;
    this.#options = options;
    this.#onEnd = onEnd;
  }

  get empty(): boolean {
    return !this.#entries.size;
  }

  beginRun(): void {
    this.#run++;
    this.pending = false;
    this.problems = [];
  }

  /** Lets go of what this run did not ask for. A request that nobody else wants is cancelled. */
  dropUnasked(): void {
    this.#drop(({ run }) => run !== this.#run);
  }

  /**
   * Lets go of what has failed, and of what was resolved against another base URL than today's, so
   * that it is requested when it is next asked for. Returns whether there was any.
   */
  dropOutdated(): boolean {
    if (this.empty) return false;
    const { size } = this.#entries;
    const { baseURI } = this.#element;
    this.#drop(({ load, base = baseURI }) => !!load.error || base !== baseURI);
    return this.#entries.size < size;
  }

  /** The value of the load that `request` finds or begins. It is called once for a key. */
  use<T extends object>(key: unknown, request: () => Load<T>): T | undefined {
    return this.#valueOf(key, () => ({ load: request(), run: 0 })) as T | undefined;
  }

  /** As {@link use}, for a URL that may be relative. */
  useUrl<T extends object>(
    key: unknown,
    url: string,
    request: (absolute: string) => Load<T>,
  ): T | undefined {
    const create = (): Entry => {
      const base = this.#element.baseURI;
      const absolute = resolveUrl(url, base);
      return { load: request(absolute), run: 0, base: absolute === url ? undefined : base };
    };
    return this.#valueOf(key, create) as T | undefined;
  }

  image(url: string): Bitmap | undefined {
    const options = this.#options;
    return this.useUrl(requestKey(url, options), url, (absolute) =>
      requestImage(absolute, options),
    );
  }

  #valueOf(key: unknown, create: () => Entry): object | undefined {
    const entry = this.#entries.get(key) ?? create();
    const { load } = entry;
    this.#entries.set(key, entry);
    entry.run = this.#run;
    load.addWaiter(this.#onEnd);
    if (load.error) this.problems.push(load.error.message);
    this.pending ||= load.pending;
    return load.value;
  }

  #drop(isUnwanted: (entry: Entry) => boolean): void {
    for (const [key, entry] of this.#entries) {
      if (!isUnwanted(entry)) continue;
      this.#entries.delete(key);
      // Two spellings of a URL share a load.
      const isStillUsed = [...this.#entries.values()].some(({ load }) => load === entry.load);
      if (!isStillUsed) entry.load.removeWaiter(this.#onEnd);
    }
  }
}

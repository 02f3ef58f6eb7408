import type { Bitmap } from '../sources/bitmap.js';
import { loadImage } from '../sources/image.js';

interface Load {
  value?: unknown;
  error?: Error;
}

/**
 * Lets plain code use things that must load first: it asks, finds them missing, and is run again when they come.
 * Only what the latest run asked for counts, so the last of several quick changes wins.
 */
export class Loads {
  /** Something that this run asked for is still on its way. */
  pending = false;
  /** What this run asked for that has failed. */
  problems: string[] = [];
  readonly #element: Element;
  readonly #onSettle: () => void;
  #loads = new Map<unknown, Load>();
  #earlier = this.#loads;

  constructor(element: Element, onSettle: () => void) {
    this.#element = element;
    this.#onSettle = onSettle;
  }

  /** Starts a run. With `forget`, what this run does not ask for is dropped. */
  begin(forget: boolean): void {
    this.pending = false;
    this.problems = [];
    this.#earlier = this.#loads;
    if (forget && this.#loads.size) this.#loads = new Map();
  }

  get<T>(key: unknown, start: () => Promise<T>): T | undefined {
    let load = this.#loads.get(key) ?? this.#earlier.get(key);
    if (!load) {
      const fresh: Load = load = {};
      void (async () => start())().then((value) => fresh.value = value, (error: Error) => fresh.error = error).then(this.#onSettle);
    }
    this.#loads.set(key, load);
    if (load.error) this.problems.push(load.error.message);
    else if (!load.value) this.pending = true;
    return load.value as T | undefined;
  }

  /** `spare` is tried where `url` fails. */
  image(url: string, spare?: string): Bitmap | undefined {
    const crossOrigin = this.#element.getAttribute('crossorigin');
    return this.get(`${crossOrigin} ${url}`, () => loadImage(this.absolute(url), crossOrigin).catch((error: Error) =>
      spare ? loadImage(spare, crossOrigin).catch(() => Promise.reject(error)) : Promise.reject(error)));
  }

  absolute(url: string): string {
    const { baseURI } = this.#element;
    if (!URL.canParse(url, baseURI)) throw new Error(`"${url}" is not a valid URL. Check its spelling.`);
    return new URL(url, baseURI).href;
  }
}

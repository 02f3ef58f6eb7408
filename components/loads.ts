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
    if (!load) void this.#run((load = {}), start);
    this.#loads.set(key, load);
    if (load.error) this.problems.push(load.error.message);
    else if (!load.value) this.pending = true;
    return load.value as T | undefined;
  }

  /** `spare` is tried where `url` fails. */
  image(url: string, spare?: string): Bitmap | undefined {
    const crossOrigin = this.#element.getAttribute('crossorigin');
    return this.get(`${crossOrigin} ${url}`, () => {
      const loading = loadImage(this.absolute(url), crossOrigin);
      return spare
        ? loading.catch(() => loadImage(spare, crossOrigin)).catch(() => loading)
        : loading;
    });
  }

  absolute(url: string): string {
    try {
      return new URL(url, this.#element.baseURI).href;
    } catch {
      throw new Error(`"${url}" is not a valid URL. Check its spelling.`);
    }
  }

  async #run(load: Load, start: () => Promise<unknown>): Promise<void> {
    try {
      load.value = await start();
    } catch (error) {
      load.error = error as Error;
    }
    this.#onSettle();
  }
}

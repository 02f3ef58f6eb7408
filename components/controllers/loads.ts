import type { Bitmap } from '../../sources/bitmap.js';
import { absoluteUrl, loadImage } from '../../sources/load-image.js';

interface Load {
  value?: unknown;
  error?: Error;
}

/**
 * Lets plain code use things that must load first: it asks, finds them missing, and is run again
 * when they come. Only what the latest run asked for counts, so the last of quick changes wins.
 */
export class Loads {
  /** Something that this run asked for is still on its way. */
  pending = false;
  /** What this run asked for that has failed. */
  problems: string[] = [];
  readonly #element: Element;
  readonly #onSettle: () => void;
  #loads?: Map<unknown, Load>;
  #earlier?: Map<unknown, Load>;

  constructor(element: Element, onSettle: () => void) {
    this.#element = element;
    this.#onSettle = onSettle;
  }

  /** Starts a run. With `forget`, what this run does not ask for is dropped. */
  begin(forget: boolean): void {
    this.pending = false;
    this.problems = [];
    this.#earlier = this.#loads;
    if (forget) this.#loads = undefined;
  }

  /** What has failed is tried again when it is next asked for. Tells whether anything had. */
  forgetFailures(): boolean {
    const failed = [...(this.#loads ?? [])].filter(([, { error }]) => error);
    for (const [key] of failed) this.#loads!.delete(key);
    return failed.length > 0;
  }

  get<T>(key: unknown, start: () => Promise<T>): T | undefined {
    const load = this.#loads?.get(key) ?? this.#earlier?.get(key) ?? this.#start(start);
    this.#loads ??= new Map();
    this.#loads.set(key, load);
    if (load.error) this.problems.push(load.error.message);
    else if (!load.value) this.pending = true;
    return load.value as T | undefined;
  }

  /** `spare` is tried where `url` fails. */
  image(url: string, spare?: string): Bitmap | undefined {
    const crossOrigin = this.#element.getAttribute('crossorigin');
    return this.get(`${crossOrigin} ${url}`, () => {
      const first = loadImage(this.absolute(url), crossOrigin);
      if (!spare) return first;
      // Where both fail, the first one's error is told.
      return first.catch(() => loadImage(spare, crossOrigin)).catch(() => first);
    });
  }

  absolute(url: string): string {
    return absoluteUrl(url, this.#element.baseURI);
  }

  #start(start: () => Promise<unknown>): Load {
    const load: Load = {};
    const run = async (): Promise<void> => {
      try {
        load.value = await start();
      } catch (error) {
        load.error = error as Error;
      }
      this.#onSettle();
    };
    void run();
    return load;
  }
}

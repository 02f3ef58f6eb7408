import type { Bitmap } from '../../sources/bitmap.js';
import { absoluteUrl, loadImage } from '../../sources/load-image.js';

interface Load {
  value?: unknown;
  error?: Error;
  /** Present while it is on its way. */
  controller?: AbortController;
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

  /** Ends a run. What was dropped is cancelled, so that it holds up no later request. */
  end(): void {
    for (const [key, { controller }] of this.#earlier ?? []) {
      if (!this.#loads?.has(key)) controller?.abort();
    }
  }

  /** What has failed is tried again when it is next asked for. Tells whether anything had. */
  forgetFailures(): boolean {
    const failed = [...(this.#loads ?? [])].filter(([, { error }]) => error);
    for (const [key] of failed) this.#loads!.delete(key);
    return failed.length > 0;
  }

  get<T>(key: unknown, start: (signal: AbortSignal) => Promise<T>): T | undefined {
    const load = this.#loads?.get(key) ?? this.#earlier?.get(key) ?? this.#start(start);
    this.#loads ??= new Map();
    this.#loads.set(key, load);
    if (load.error) this.problems.push(load.error.message);
    else if (!load.value) this.pending = true;
    return load.value as T | undefined;
  }

  /** `spare` is tried where `url` fails: another URL, or a way to pixels that are at hand. */
  image(url: string, spare?: string | (() => Bitmap)): Bitmap | undefined {
    const crossOrigin = this.#element.getAttribute('crossorigin');
    return this.get(`${crossOrigin} ${url}`, (signal) => {
      const first = loadImage(this.absolute(url), crossOrigin, signal);
      if (!spare) return first;
      const second =
        typeof spare === 'string' ? () => loadImage(spare, crossOrigin, signal) : spare;
      // Where both fail, the first one's error is told.
      return first.catch(second).catch(() => first);
    });
  }

  absolute(url: string): string {
    return absoluteUrl(url, this.#element.baseURI);
  }

  #start(start: (signal: AbortSignal) => Promise<unknown>): Load {
    const controller = new AbortController();
    const load: Load = { controller };
    const run = async (): Promise<void> => {
      try {
        load.value = await start(controller.signal);
      } catch (error) {
        load.error = error as Error;
      }
      load.controller = undefined;
      if (!controller.signal.aborted) this.#onSettle();
    };
    void run();
    return load;
  }
}

import type { Bitmap } from '../../sources/bitmap.js';
import { absoluteUrl, loadImage } from '../../sources/load-image.js';
import { Load, type Start } from './load.js';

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
    if (this.#earlier === this.#loads) return;
    this.#earlier?.forEach((load, key) => {
      if (!this.#loads?.has(key)) load.leave(this.#onSettle);
    });
  }

  /** What has failed is tried again when it is next asked for. Tells whether anything had. */
  forgetFailures(): boolean {
    if (!this.#loads) return false;
    const failed = [...this.#loads].filter(([, { error }]) => error);
    for (const [key] of failed) this.#loads.delete(key);
    return failed.length > 0;
  }

  get<T>(key: unknown, start: Start<T>): T | undefined {
    return this.#use(key, () => new Load(start)) as T | undefined;
  }

  /** `spare` is tried where `url` fails: another URL, or a way to pixels that are at hand. */
  image(url: string, spare?: string | (() => Bitmap)): Bitmap | undefined {
    const crossOrigin = this.#element.getAttribute('crossorigin');
    const key = `${crossOrigin} ${url}`;
    const start: Start<Bitmap> = (signal) => {
      const first = loadImage(this.absolute(url), crossOrigin, signal);
      if (!spare) return first;
      const second =
        typeof spare === 'string' ? () => loadImage(spare, crossOrigin, signal) : spare;
      // Where both fail, the first one's error is told.
      return first.catch(second).catch(() => first);
    };
    const create = (): Load =>
      spare ? new Load(start) : Load.shared(`${this.#element.baseURI} ${key}`, start);
    return this.#use(key, create) as Bitmap | undefined;
  }

  absolute(url: string): string {
    return absoluteUrl(url, this.#element.baseURI);
  }

  #use(key: unknown, create: () => Load): unknown {
    const load = this.#loads?.get(key) ?? this.#earlier?.get(key) ?? create();
    this.#loads ??= new Map();
    this.#loads.set(key, load);
    load.wait(this.#onSettle);
    if (load.error) this.problems.push(load.error.message);
    else if (!load.value) this.pending = true;
    return load.value;
  }
}

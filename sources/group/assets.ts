import { Refusal } from './refusal.js';

/** Something that a drawing needs. It has its value by the time that the drawing is ready. */
export interface Asset<T> {
  value?: T;
}

interface Entry extends Asset<unknown> {
  loading?: Promise<boolean>;
  failure?: string;
}

/** What one drawing has loaded. It takes over from the last, so a new layout loads nothing again. */
export class Assets {
  readonly #entries = new Map<unknown, Entry>();
  readonly #earlier: ReadonlyMap<unknown, Entry>;
  /** What the drawing must wait for. Each resolves with whether it has loaded. */
  readonly loading: Promise<boolean>[] = [];

  constructor(earlier?: Assets) {
    this.#earlier = earlier ? earlier.#entries : new Map();
  }

  /** What the last drawing had under a key, if it is still good, or else a new one. */
  keep<T>(key: unknown, create: () => T, isGood: (value: T) => boolean): T {
    const kept = this.#earlier.get(key)?.value as T | undefined;
    const value = kept && isGood(kept) ? kept : create();
    this.#entries.set(key, { value });
    return value;
  }

  /** Throws for what the last drawing has failed to load. */
  load<T>(key: string, element: Element, load: () => Promise<T>): Asset<T> {
    const entry = this.#entries.get(key) ?? this.#earlier.get(key) ?? start(load);
    if (entry.failure) throw new Refusal(element, 'needs an image', entry.failure);
    this.#entries.set(key, entry);
    if (entry.loading) this.loading.push(entry.loading);
    return entry as Asset<T>;
  }
}

function start(load: () => Promise<unknown>): Entry {
  const entry: Entry = {};
  const finish = (result: Entry): boolean => {
    Object.assign(entry, result, { loading: undefined });
    return !result.failure;
  };
  entry.loading = load().then(
    (value) => finish({ value }),
    (error: Error) => finish({ failure: error.message }),
  );
  return entry;
}

import { Refusal } from './refusal.js';

/** Something that a drawing needs. It has its value by the time that the drawing is ready. */
export interface Asset<T> {
  value?: T;
}

interface Entry extends Asset<unknown> {
  /** Resolves with whether it has loaded. */
  loading?: Promise<boolean>;
  /** For a file: resolves when it has loaded, or has taken too long to wait for. */
  grace?: Promise<unknown>;
  failure?: string;
}

/** A file that the page has cached comes sooner than this, so its box does not flash without it. */
const GRACE_MS = 200;

/** What the drawings of one element have loaded, so that a new layout loads nothing again. */
export class Assets {
  /** What the latest drawing must wait for. One that resolves with false outdates the drawing. */
  loading: Promise<boolean>[] = [];
  /** The slow files that the latest drawing goes without. */
  overdue: Promise<unknown>[] = [];
  /** The latest drawing lacks something that it waits for, and will be read again. */
  incomplete = false;
  readonly #entries = new Map<unknown, Entry>();
  readonly #used = new Set<unknown>();

  /** A request that hangs must not keep the element alive. */
  readonly #self = new WeakRef(this);

  /** `onLateFile` is called when a file has come that a drawing went without. */
  constructor(readonly onLateFile: () => void) {}

  /** Runs `read`, and then drops what that has not asked for. */
  track<T>(read: () => T): T {
    this.loading = [];
    this.overdue = [];
    this.incomplete = false;
    this.#used.clear();
    const result = read();
    if (!this.incomplete) this.#drop((_, key) => !this.#used.has(key));
    return result;
  }

  forgetFailures(): void {
    this.#drop(({ failure }) => !!failure);
  }

  /** What an earlier drawing had under a key, if it is still good, or else a new one. */
  keep<T>(key: unknown, create: () => T, isGood: (value: T) => boolean): T {
    const kept = this.#entries.get(key)?.value as T | undefined;
    const value = kept && isGood(kept) ? kept : create();
    this.#entries.set(key, { value });
    this.#used.add(key);
    return value;
  }

  /** For what the browser makes without the network. The drawing waits for it. */
  load<T>(key: string, element: Element, load: () => Promise<T>): Asset<T> {
    const entry = this.#entry(key, element, load);
    if (entry.loading) this.loading.push(entry.loading);
    return entry as Asset<T>;
  }

  /** For what comes over the network. Gives nothing until it is there. */
  file<T>(key: string, element: Element, load: () => Promise<T>): T | undefined {
    const entry = this.#entry(key, element, load);
    if (!entry.loading) return entry.value as T;
    if (!('grace' in entry)) beginGrace(entry, this.#self);
    if (entry.grace) this.waitFor(entry.grace);
    else this.overdue.push(entry.loading);
    return undefined;
  }

  /** Has the content read again, before anything shows, once `arrival` has resolved. */
  waitFor(arrival: Promise<unknown>): void {
    this.incomplete = true;
    this.loading.push(arrival.then(() => false));
  }

  /** Throws for what has failed to load. */
  #entry(key: string, element: Element, load: () => Promise<unknown>): Entry {
    const entry = this.#entries.get(key) ?? start(load);
    this.#entries.set(key, entry);
    this.#used.add(key);
    if (entry.failure) throw new Refusal(element, 'needs a file', entry.failure);
    return entry;
  }

  #drop(isUnwanted: (entry: Entry, key: unknown) => boolean): void {
    for (const [key, entry] of this.#entries) if (isUnwanted(entry, key)) this.#entries.delete(key);
  }
}

function beginGrace(entry: Entry, assets: WeakRef<Assets>): void {
  const timeout = new Promise((resolve) => setTimeout(resolve, GRACE_MS));
  entry.grace = Promise.race([entry.loading, timeout]).then(() => {
    entry.grace = undefined;
    void entry.loading?.then(() => assets.deref()?.onLateFile());
  });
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

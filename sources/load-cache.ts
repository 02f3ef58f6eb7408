// The one cache of all that is loaded: images, sheets and whatever is made from them.

/**
 * Begins a load, or gives a value that is at hand. `signal` aborts when nobody waits for the result
 * any more.
 */
export type Start<T> = (signal: AbortSignal) => T | Promise<T>;

/** One load. It calls its waiters when it ends, and is cancelled when the last of them leaves. */
export class Load<T extends object = object> {
  value?: T;
  error?: Error;
  readonly #controller = new AbortController();
  /** Absent once the load has ended. */
  #waiters? = new Set<() => void>();

  constructor(start: Start<T>, onValue?: (value: T, load: Load) => void) {
    void this.#run(start, onValue);
  }

  get pending(): boolean {
    return !!this.#waiters;
  }

  addWaiter(onEnd: () => void): void {
    this.#waiters?.add(onEnd);
  }

  removeWaiter(onEnd: () => void): void {
    if (!this.#waiters?.delete(onEnd) || this.#waiters.size) return;
    this.#controller.abort();
    this.error = this.#controller.signal.reason as Error;
    this.#waiters = undefined;
  }

  /** Waits for the value, until `signal` aborts. */
  result(signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      const settle = (): void => (this.value ? resolve(this.value) : reject(this.error));
      const leave = (): void => {
        this.removeWaiter(settle);
        reject(signal!.reason);
      };
      if (!this.pending) return settle();
      this.addWaiter(settle);
      if (signal?.aborted) leave();
      else signal?.addEventListener('abort', leave);
    });
  }

  async #run(start: Start<T>, onValue?: (value: T, load: Load) => void): Promise<void> {
    try {
      const result = start(this.#controller.signal);
      this.value = result instanceof Promise ? await result : result;
      onValue?.(this.value, this);
    } catch (error) {
      this.error = error as Error;
    }
    const waiters = this.#waiters ?? [];
    this.#waiters = undefined;
    for (const onEnd of waiters) onEnd();
  }
}

const loadsByKey = new Map<string, WeakRef<Load>>();
/** Keeps loads in the cache for as long as anybody holds their value. */
const loadsByValue = new WeakMap<object, Load[]>();

function keepWithValue(value: object, load: Load): void {
  loadsByValue.set(value, [...(loadsByValue.get(value) ?? []), load]);
}

const collected = new FinalizationRegistry<string>((key) => {
  // The key may have a newer load by now.
  if (!loadsByKey.get(key)?.deref()) loadsByKey.delete(key);
});

/**
 * The load that is under way or done for a key, or else a new one. A failure is not remembered.
 * The key names all that decides the result: its kind, the resolved URL and the request's options.
 */
export function sharedLoad<T extends object>(key: string, start: Start<T>): Load<T> {
  const known = loadsByKey.get(key)?.deref();
  if (known && !known.error) return known as Load<T>;
  const load = new Load(start, keepWithValue);
  loadsByKey.set(key, new WeakRef(load));
  collected.register(load, key);
  return load;
}

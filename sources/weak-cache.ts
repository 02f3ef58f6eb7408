/**
 * Gives the load that is under way or done for a key, or else starts it. `signal` tells that the
 * caller has lost interest; the one that `load` gets, that all have.
 */
export type Cache<T> = (
  key: string,
  load: (signal: AbortSignal) => Promise<T>,
  signal?: AbortSignal,
) => Promise<T>;

interface Entry<T> {
  readonly loading: WeakRef<Promise<T>>;
  /** Absent once it has loaded. */
  controller?: AbortController;
  waiting: number;
}

/** Shares one load among all who ask, for as long as anyone holds its result. A failure is not remembered. */
export function weakCache<T extends object>(): Cache<T> {
  const entries = new Map<string, Entry<T>>();
  const keepAlive = new WeakMap<T, Promise<T>>();
  const collected = new FinalizationRegistry<string>((key) => {
    // The key may have a newer load by now.
    if (!entries.get(key)?.loading.deref()) entries.delete(key);
  });

  function start(key: string, load: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const loading = load(controller.signal);
    const entry: Entry<T> = { loading: new WeakRef(loading), controller, waiting: 0 };
    entries.set(key, entry);
    collected.register(loading, key);
    loading.then(
      (result) => {
        keepAlive.set(result, loading);
        entry.controller = undefined;
      },
      () => entries.get(key) === entry && entries.delete(key),
    );
    return loading;
  }

  function wait(key: string, signal?: AbortSignal): void {
    const entry = entries.get(key)!;
    if (!entry.controller) return;
    entry.waiting++;
    signal?.addEventListener('abort', () => {
      entry.waiting--;
      if (entry.waiting || !entry.controller) return;
      entry.controller.abort();
      if (entries.get(key) === entry) entries.delete(key);
    });
  }

  return (key, load, signal) => {
    if (signal?.aborted) return Promise.reject(signal.reason);
    const loading = entries.get(key)?.loading.deref() ?? start(key, load);
    wait(key, signal);
    return loading;
  };
}

/** Gives the load that is under way or done for a key, or else starts it. */
export type Cache<T> = (key: string, load: () => Promise<T>) => Promise<T>;

/** Shares one load among all who ask, for as long as anyone holds its result. A failure is not remembered. */
export function weakCache<T extends object>(): Cache<T> {
  const loads = new Map<string, WeakRef<Promise<T>>>();
  const keepAlive = new WeakMap<T, Promise<T>>();
  const collected = new FinalizationRegistry<string>((key) => {
    // The key may have a newer load by now.
    if (!loads.get(key)?.deref()) loads.delete(key);
  });

  return (key, load) => {
    const known = loads.get(key)?.deref();
    if (known) return known;

    const loading = load();
    loads.set(key, new WeakRef(loading));
    collected.register(loading, key);
    loading.then(
      (result) => keepAlive.set(result, loading),
      () => loads.delete(key),
    );
    return loading;
  };
}

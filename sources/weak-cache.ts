/** Shares one load among all who ask, for as long as anyone holds its result. A failure is not remembered. */
export function weakCache<T extends object>(): (key: string, load: () => Promise<T>) => Promise<T> {
  const loads = new Map<string, WeakRef<Promise<T>>>();
  const keepAlive = new WeakMap<T, Promise<T>>();
  const collected = new FinalizationRegistry<string>(
    (key) => loads.get(key)?.deref() ?? loads.delete(key),
  );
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

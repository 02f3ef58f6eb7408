/** Gathers items for one task later, so that many calls cost one layout and one batch. */
export function batched<T>(work: (items: T[]) => void): (item: T) => Promise<void> {
  const waiting = new Set<T>();
  let done: Promise<void>;
  const flush = (): void => {
    const items = [...waiting];
    waiting.clear();
    work(items);
  };
  return (item) => {
    if (!waiting.size) done = new Promise((resolve) => setTimeout(resolve)).then(flush);
    waiting.add(item);
    return done;
  };
}

/** Gathers items for one task later, so that many calls cost one layout and one batch. */
export function batched<T>(work: (items: T[]) => unknown): (item: T) => void {
  const waiting = new Set<T>();
  const flush = (): void => {
    const items = [...waiting];
    waiting.clear();
    work(items);
  };
  return (item) => {
    if (!waiting.size) setTimeout(flush);
    waiting.add(item);
  };
}

const PER_SLICE = 250;
const PAUSE_MS = 50;

/** Gathers items for one task later, so that many calls cost one layout and one batch. */
export function gathered<T>(work: (gathered: Set<T>) => void): (item: T) => Promise<void> {
  let waiting = new Set<T>();
  let done: Promise<void>;
  return (item) => {
    if (!waiting.size) {
      done = new Promise((resolve) => setTimeout(resolve)).then(() => {
        const batch = waiting;
        waiting = new Set();
        work(batch);
      });
    }
    waiting.add(item);
    return done;
  };
}

/** Does work that nobody waits for in short tasks, with room for frames between them. */
export function inSlices<T>(work: (item: T) => void): (item: T) => void {
  const waiting = new Set<T>();
  const slice = (): void => {
    const items = [...waiting].slice(0, PER_SLICE);
    for (const item of items) waiting.delete(item);
    if (waiting.size) setTimeout(slice, PAUSE_MS);
    items.forEach(work);
  };
  return (item) => {
    if (!waiting.size) setTimeout(slice, PAUSE_MS);
    waiting.add(item);
  };
}

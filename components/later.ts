const SLICE_MS = 5;
const PAUSE_MS = 30;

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
  let timer = 0;
  const slice = (): void => {
    const end = performance.now() + SLICE_MS;
    for (const item of waiting) {
      if (performance.now() > end) return;
      waiting.delete(item);
      work(item);
    }
    clearInterval(timer);
    timer = 0;
  };
  return (item) => {
    timer ||= setInterval(slice, PAUSE_MS);
    waiting.add(item);
  };
}

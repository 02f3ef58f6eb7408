/**
 * Runs `activate` when a click's dispatch has ended uncancelled, which is when the DOM standard runs a built-in
 * element's activation behaviour. Call it from a capturing listener. The function that it gives back does so at once,
 * for a caller that knows the dispatch is over.
 */
export function afterDispatch(event: Event, activate: () => void): () => void {
  const path = event.composedPath();
  const listening = new AbortController();
  const finish = (): void => {
    if (listening.signal.aborted) return;
    listening.abort();
    if (!event.defaultPrevented) activate();
  };
  // Added now, each of these is the last listener of its target.
  for (const target of path) {
    target.addEventListener(
      'click',
      (heard) => {
        if (heard === event && (event.cancelBubble || !event.bubbles || target === path.at(-1)))
          finish();
      },
      { signal: listening.signal },
    );
  }
  // After stopImmediatePropagation(), none of them runs.
  setTimeout(finish);
  return finish;
}

/**
 * Runs `activate` when a click's dispatch has ended uncancelled, which is when the DOM standard runs
 * a built-in element's activation behaviour. Call it from a capturing listener. The function that it
 * gives back does so at once, for a caller that knows the dispatch is over.
 */
export function afterDispatch(event: Event, activate: () => void): () => void {
  const path = event.composedPath();
  const listening = new AbortController();
  const { signal } = listening;

  const finish = (): void => {
    if (signal.aborted) return;
    listening.abort();
    if (!event.defaultPrevented) activate();
  };
  const finishIfLast = (heard: Event): void => {
    const isLast = event.cancelBubble || !event.bubbles || heard.currentTarget === path.at(-1);
    if (heard === event && isLast) finish();
  };

  // Added now, each of these is the last listener of its target.
  for (const target of path) target.addEventListener('click', finishIfLast, { signal });
  // After stopImmediatePropagation(), none of them runs.
  setTimeout(finish);
  return finish;
}

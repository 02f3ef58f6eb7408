const due: (() => void)[] = [];

/** Fires the events that have been announced, in their order. */
export function fireAnnounced(): void {
  for (const fire of due.splice(0)) fire();
}

function enqueue(target: Element, type: string, detail?: unknown): void {
  due.push(() =>
    target.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail })),
  );
}

/** Fires a bubbling event once the work in hand is done, so that a listener cannot upset it. */
export function announce(target: Element, type: string, detail?: unknown): void {
  enqueue(target, type, detail);
  queueMicrotask(fireAnnounced);
}

/** Fires it in a later task, or ahead of the next event that is announced. */
export function announceLater(target: Element, type: string): void {
  if (!due.length) setTimeout(fireAnnounced);
  enqueue(target, type);
}

const due: (() => void)[] = [];

function fireDue(): void {
  for (const fire of due.splice(0)) fire();
}

/** Fires a bubbling event once the work in hand is done, so that a listener cannot upset it. */
export function announce(target: Element, type: string, detail?: unknown): void {
  if (!due.length) queueMicrotask(fireDue);
  due.push(() =>
    target.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail })),
  );
}

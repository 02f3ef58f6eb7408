/** Fires a bubbling event once the work in hand is done, so that a listener cannot upset it. */
export function announce(target: Element, type: string, detail?: unknown): void {
  queueMicrotask(() => {
    target.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  });
}

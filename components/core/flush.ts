// What `rendered()` waits for. One flush draws all the elements that are waited for, and lets go of
// those that are then clean. Any other is flushed again when it reports progress.
import { batched } from '../dom/batch.js';
import { fireAnnounced } from '../dom/events.js';
import { flushMutations } from '../dom/mutation-observer.js';
import { SurfaceController } from './surface-controller.js';

export interface Flushable {
  readonly connected: boolean;
  readonly surface: SurfaceController;
  /** An update or a load has yet to end, so a drawing would be in vain. */
  readonly updating: boolean;
  /** The drawing has found more to wait for. */
  readonly incomplete: boolean;
  /** Starts what was put off until it is needed. */
  demand(): void;
}

const waiters = new WeakMap<Flushable, (() => void)[]>();

function takeWaiters(element: Flushable): (() => void)[] {
  const taken = waiters.get(element) ?? [];
  waiters.delete(element);
  return taken;
}

async function flush(elements: Flushable[]): Promise<void> {
  const due = elements.filter((element) => waiters.has(element));
  for (const element of due) if (element.connected) element.demand();
  fireAnnounced();
  flushMutations();

  const ready = due.filter(({ connected, updating }) => connected && !updating);
  const drawing = SurfaceController.drawNow(ready.map(({ surface }) => surface));
  // Judged at once, before a listener can change an element again.
  const clean = ready.filter(({ updating, incomplete }) => !updating && !incomplete);
  const settled = [...clean, ...due.filter(({ connected }) => !connected)].map(takeWaiters);
  await drawing;
  for (const resolve of settled.flat()) resolve();
}

const flushSoon = batched(flush);

/** Resolves when the element is clean and has nothing pending, or is not in a document. */
export function whenSettled(element: Flushable): Promise<void> {
  if (element.connected) element.demand();
  flushSoon(element);
  return new Promise((resolve) => waiters.set(element, [...(waiters.get(element) ?? []), resolve]));
}

/** What the element's waiters wait for may have come. */
export function reportProgress(element: Flushable): void {
  if (waiters.has(element)) flushSoon(element);
}

// A custom element has no activation behaviour, so the button runs its own when the DOM standard
// would: once a click's dispatch has ended uncancelled. See DOM, "Dispatching events".
import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from '../core/host.js';
import { observeClicks } from './click-observer.js';

/**
 * Calls `callback` once, after the last listener of an event whose dispatch has begun. The returned
 * function calls it at once, for a caller that knows that the dispatch is over.
 */
function afterDispatch(event: Event, callback: () => void): () => void {
  const path = event.composedPath();
  const listening = new AbortController();
  const { signal } = listening;

  const finish = (): void => {
    if (signal.aborted) return;
    listening.abort();
    callback();
  };
  const onCapture = (heard: Event): void => {
    if (heard === event && event.cancelBubble) finish();
  };
  const onBubble = (heard: Event): void => {
    const isLast = event.cancelBubble || !event.bubbles || heard.currentTarget === path.at(-1);
    if (heard === event && isLast) finish();
  };

  // Added now, these are the last listeners of each target.
  for (const target of path) {
    target.addEventListener(event.type, onCapture, { capture: true, signal });
    target.addEventListener(event.type, onBubble, { signal });
  }
  // After stopImmediatePropagation(), none of them runs.
  setTimeout(finish);
  return finish;
}

/** `instanceof` would refuse the events of another window. */
const isMouseEvent = (event: Event): boolean => 'clientX' in event;

/** Calls `activate` for each click that would activate a `<button>` in the host's place. */
export class Activation implements ReactiveController {
  readonly #host: Host;
  readonly #button: HTMLButtonElement;
  readonly #activate: () => void;
  /** The clicks under way, each with the function that ends the wait for its dispatch. */
  readonly #clicks = new Map<Event, () => void>();

  constructor(host: Host, button: HTMLButtonElement, activate: () => void) {
    this.#host = host;
    this.#button = button;
    this.#activate = activate;
    observeClicks(host, this.#onClick);
    host.addController(this);
  }

  hostConnected(): void {
    observeClicks(this.#host, this.#onClick);
  }

  /** Runs `dispatch`, and returns only when the click that it sends has had its effect. */
  settle<T>(dispatch: () => T): T {
    const result = dispatch();
    for (const [event, finish] of this.#clicks) {
      if (event.eventPhase === Event.NONE) finish();
    }
    return result;
  }

  readonly #onClick = (event: Event): void => {
    const path = event.composedPath();
    const isTarget = path[0] === this.#host || path[0] === this.#button;
    if (this.#clicks.has(event) || !isMouseEvent(event) || !(isTarget || event.bubbles)) return;
    const finish = afterDispatch(event, () => {
      this.#clicks.delete(event);
      if (event.defaultPrevented || this.#host.matches(':disabled')) return;
      this.#activate();
      if (!path.includes(this.#button)) this.#handToButton(event);
    });
    this.#clicks.set(event, finish);
  };

  /**
   * A click from a `<label>` or from `dispatchEvent()` misses the inner button. The browser would then
   * leave the button's popover or command alone, and activate an ancestor instead.
   */
  #handToButton(event: Event): void {
    if (this.#host.closest('summary, label')) event.preventDefault();
    // Not composed, this click stays in the shadow root.
    this.#button.dispatchEvent(new MouseEvent('click'));
  }
}

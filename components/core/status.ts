import { Problems } from './problems.js';

type CustomState = 'loading' | 'ready' | 'error' | 'fallback' | 'revealing';

/** What the page can read of an element: its `error`, and its `:state()`s. */
export class Status {
  readonly problems: Problems;
  /** Kept here, since WebKitGTK 2.50 empties a set that no script refers to. */
  readonly #states: CustomStateSet;

  constructor(element: Element, internals: ElementInternals) {
    this.#states = internals.states;
    this.problems = new Problems(element, () => this.toggle('error', !!this.problems.error));
  }

  toggle(state: CustomState, on: boolean): void {
    if (on === this.#states.has(state)) return;
    if (on) this.#states.add(state);
    else this.#states.delete(state);
  }
}

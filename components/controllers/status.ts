import { Problems } from './problems.js';

export type CustomState = 'loading' | 'ready' | 'error' | 'fallback';

/** What an element tells the page of itself: its `error`, and its `:state()`s. */
export class Status {
  readonly problems: Problems;
  /** Kept here, since WebKit's set forgets what it has once nothing refers to it. */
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

import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { flushMutations } from '../dom/mutation-observer.js';

export interface ReadinessOptions {
  /** Starts what was put off until it is needed. */
  demand(): void;
  isLoading(): boolean;
  /** It rises with each load that only a drawing takes up, and that may lead to another. */
  settledLoads(): number;
  /** Where the picture that was drawn is a stand-in: when the real one has come. */
  pending(): Promise<void> | undefined;
  draw(): Promise<void>;
}

/** One picture may be on its way for an earlier moment. A running animation never stops asking. */
const MAX_STAND_INS = 2;
/** A page may change the element in answer to each drawing. */
const MAX_REDRAWS = 2;

/** Waits until all that is set on an element has loaded and been drawn. */
export class ReadinessController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: ReadinessOptions;
  #waiters?: (() => void)[];
  #updates = 0;

  constructor(host: ReactiveElement, options: ReadinessOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostUpdated(): void {
    this.#updates++;
    this.review();
  }

  hostDisconnected(): void {
    this.review();
  }

  /** What is waited for may have come, or be needed no longer. */
  review(): void {
    const waiters = this.#waiters;
    this.#waiters = undefined;
    waiters?.forEach((wake) => wake());
  }

  async rendered(): Promise<void> {
    const host = this.#host;
    // The element may be connected later in this task.
    await Promise.resolve();
    let drawn = false;
    let standIns = 0;
    let redraws = 0;
    while (host.isConnected) {
      this.#options.demand();
      flushMutations();
      if (host.isUpdatePending || this.#options.isLoading()) {
        drawn = false;
        await this.#nextReview();
      } else if (drawn && standIns < MAX_STAND_INS && this.#options.pending()) {
        drawn = false;
        standIns++;
        await this.#options.pending();
      } else if (drawn) {
        return;
      } else {
        // Drawing may find more to load, or a rule to add that changes the layout.
        const [settledBefore, updatesBefore] = [this.#options.settledLoads(), this.#updates];
        await this.#options.draw();
        const isOutdated = this.#updates !== updatesBefore && redraws++ < MAX_REDRAWS;
        drawn = this.#options.settledLoads() === settledBefore && !isOutdated;
      }
    }
  }

  #nextReview(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiters ??= [];
      this.#waiters.push(resolve);
    });
  }
}

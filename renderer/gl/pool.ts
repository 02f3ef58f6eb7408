import { Context } from './context.js';

/** Browsers keep about 16 contexts for the whole page. One of ours is shared, and the rest are leased. */
const MAX_LEASES = 3;

/** This many contexts in a row may die young before we wait. Each new one can evict another script's. */
const PATIENCE = 12;
const YOUNG_MS = 2000;
const MAX_WAIT_MS = 8000;

/** The WebGL contexts. A lost one is replaced, not restored: after an eviction, restoration never comes. */
export class Pool {
  #shared?: Context;
  readonly #leased = new Set<Context>();
  #spare: Context[] = [];
  #worked = false;
  #losses = 0;
  #lastLoss = 0;
  /** No context is made while this timer runs; -1 where there is no WebGL2 to wait for. */
  #waiting = 0;
  readonly #onRetry: () => void;

  /** `onRetry` is called when it is worth asking for a context again. */
  constructor(onRetry: () => void) {
    this.#onRetry = onRetry;
  }

  get contexts(): Context[] {
    return [...(this.#shared ? [this.#shared] : []), ...this.#leased, ...this.#spare].filter(
      (context) => !context.lost,
    );
  }

  /** The shared context, or nothing where there is no WebGL2 or it keeps getting lost. */
  shared(): Context | undefined {
    while (!this.#waiting && (!this.#shared || this.#shared.lost)) {
      if (this.#shared) this.#noteLoss(this.#shared.born);
      this.#shared = undefined;
      if (this.#waiting) break;
      // WebKitGTK has OffscreenCanvas, but no WebGL2 on it.
      this.#shared =
        Context.create(new OffscreenCanvas(1, 1)) ??
        Context.create(document.createElement('canvas'));
      if (this.#shared) this.#worked = true;
      else if (this.#worked) this.#wait();
      else this.#waiting = -1;
    }
    return this.#shared?.lost ? undefined : this.#shared;
  }

  /** A context whose canvas can go on the page. None is given soon after a loss: contexts are scarce then. */
  lease(): Context | undefined {
    if (
      this.#leased.size === MAX_LEASES ||
      (this.#losses && performance.now() - this.#lastLoss < MAX_WAIT_MS)
    )
      return undefined;
    const context = this.#spare.pop() ?? Context.create(document.createElement('canvas'));
    if (context) this.#leased.add(context);
    else this.#noteLoss(0);
    return context;
  }

  giveBack(context: Context): void {
    this.#leased.delete(context);
    if (context.lost) return this.#noteLoss(0);
    context.begin(1, 1);
    this.#spare.push(context);
  }

  dropSpares(): void {
    for (const context of this.#spare.splice(0)) context.dispose();
  }

  /** Gives up every context, and forgets the past. */
  reset(): void {
    for (const context of this.contexts) context.dispose();
    clearTimeout(this.#waiting);
    this.#shared = undefined;
    this.#spare = [];
    this.#waiting = this.#losses = 0;
  }

  #noteLoss(born: number): void {
    this.#lastLoss = performance.now();
    this.#losses = this.#lastLoss - born < YOUNG_MS ? this.#losses + 1 : 1;
    if (this.#losses > PATIENCE) this.#wait();
  }

  #wait(): void {
    this.#losses = Math.max(this.#losses, PATIENCE) + 1;
    this.#waiting = setTimeout(
      () => {
        this.#waiting = 0;
        this.#onRetry();
      },
      Math.min(MAX_WAIT_MS, 250 * 2 ** (this.#losses - PATIENCE)),
    );
  }
}

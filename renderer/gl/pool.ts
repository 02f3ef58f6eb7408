import { Context } from './context.js';

/** Makes a canvas that can go on a page. */
export type CanvasFactory = () => HTMLCanvasElement | OffscreenCanvas;

/** Browsers keep about 16 contexts for a whole page. One of ours is shared; the rest are leased. */
const MAX_LEASES = 3;
/** This many contexts in a row may die young before we back off: each can evict another's. */
const MAX_QUICK_LOSSES = 12;
const YOUNG_MS = 2000;
const MIN_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 8000;

/** The WebGL contexts. A lost one is replaced, since after an eviction restoration never comes. */
export class Pool {
  /** It is worth asking for a context again. */
  onRetry?: () => void;
  readonly #createCanvas: CanvasFactory;
  #shared?: Context;
  readonly #leased = new Set<Context>();
  #spare: Context[] = [];
  /** A context was made once, so that a refusal now is worth a retry. */
  #hasWorked = false;
  #unsupported = false;
  #losses = 0;
  #lastLoss = 0;
  /** No context is made while this timer runs. */
  #backoff?: number;

  constructor(createCanvas: CanvasFactory) {
    this.#createCanvas = createCanvas;
  }

  /** Some may be lost: asking costs a GL call. */
  get all(): Context[] {
    return [this.#shared ?? [], ...this.#leased, ...this.#spare].flat();
  }

  /** Those that are alive. */
  get contexts(): Context[] {
    return this.all.filter(({ lost }) => !lost);
  }

  /** The shared context, or nothing where there is no WebGL2 or it keeps getting lost. */
  shared(): Context | undefined {
    while (!this.#shared || this.#shared.lost) {
      if (this.#shared) this.#noteLoss(this.#shared.born);
      this.#shared = undefined;
      if (this.#unsupported || this.#backoff) break;
      this.#createShared();
    }
    return this.#shared;
  }

  /** A context whose canvas can go on the page. None is given while contexts are being lost. */
  lease(): Context | undefined {
    const lostLately = this.#losses > 0 && performance.now() - this.#lastLoss < MAX_BACKOFF_MS;
    if (this.#leased.size === MAX_LEASES || lostLately) return undefined;
    const context = this.#spare.pop() ?? Context.create(this.#createCanvas());
    if (context) this.#leased.add(context);
    else this.#noteLoss();
    return context;
  }

  giveBack(context: Context): void {
    this.#leased.delete(context);
    if (context.lost) {
      this.#noteLoss();
    } else {
      context.begin(1, 1);
      this.#spare.push(context);
    }
  }

  dropSpares(): void {
    for (const context of this.#spare.splice(0)) context.dispose();
  }

  /** Gives up every context, and forgets the past. */
  reset(): void {
    for (const context of this.contexts) context.dispose();
    clearTimeout(this.#backoff);
    this.#backoff = undefined;
    this.#shared = undefined;
    this.#spare = [];
    this.#unsupported = false;
    this.#losses = 0;
  }

  #createShared(): void {
    // WebKitGTK has OffscreenCanvas, but no WebGL2 on it.
    this.#shared =
      Context.create(new OffscreenCanvas(1, 1)) ?? Context.create(this.#createCanvas());
    if (this.#shared) this.#hasWorked = true;
    else if (this.#hasWorked) this.#backOff();
    else this.#unsupported = true;
  }

  #noteLoss(born = -Infinity): void {
    this.#lastLoss = performance.now();
    this.#losses = this.#lastLoss - born < YOUNG_MS ? this.#losses + 1 : 1;
    if (this.#losses > MAX_QUICK_LOSSES) this.#backOff();
  }

  #backOff(): void {
    this.#losses = Math.max(this.#losses, MAX_QUICK_LOSSES) + 1;
    const delay = MIN_BACKOFF_MS * 2 ** (this.#losses - MAX_QUICK_LOSSES);
    const retry = (): void => {
      this.#backoff = undefined;
      this.onRetry?.();
    };
    this.#backoff = setTimeout(retry, Math.min(delay, MAX_BACKOFF_MS));
  }
}

import type { ReactiveController } from '@lit/reactive-element';
import { blend } from '../../chain/blend.js';
import type { Step } from '../../chain/effect.js';
import type { Host } from './host.js';

/** A transition begins about half a frame ago, so that its first frame already answers a press. */
const HEAD_START_MS = 8;

function isSameChain(a: readonly Step[], b: readonly Step[]): boolean {
  const isSameStep = (step: Step, i: number): boolean =>
    step.id === b[i].id && JSON.stringify(step.values) === JSON.stringify(b[i].values);
  return a === b || (a.length === b.length && a.every(isSameStep));
}

/** Moves from the chain that shows to a new one. The browser does the easing. */
export class TransitionController implements ReactiveController {
  #from: readonly Step[] = [];
  #to?: readonly Step[];
  #animation?: Animation;

  constructor(host: Host) {
    host.addController(this);
  }

  get running(): boolean {
    return !!this.#animation;
  }

  hostDisconnected(): void {
    this.reset();
  }

  /** The next chain shows at once. */
  reset(): void {
    this.#to = undefined;
    this.#animation = undefined;
  }

  /** The steps to show now, on the way to `target`. */
  toward(target: readonly Step[], duration: number, easing = 'ease'): readonly Step[] {
    if (!duration) this.#animation = undefined;
    else if (this.#to && !isSameChain(target, this.#to)) this.#start(duration, easing);
    this.#to = target;
    return this.#current();
  }

  #start(duration: number, easing: string): void {
    this.#from = this.#current();
    const effect = new KeyframeEffect(null, null, { duration, easing, fill: 'backwards' });
    const now = document.timeline.currentTime as number;
    this.#animation = new Animation(effect);
    this.#animation.startTime = now - Math.min(HEAD_START_MS, duration / 2);
  }

  #current(): readonly Step[] {
    const progress = this.#animation?.effect!.getComputedTiming().progress;
    if (typeof progress === 'number') return blend(this.#from, this.#to!, progress);
    this.#animation = undefined;
    return this.#to!;
  }
}

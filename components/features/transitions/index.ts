// `effect-duration`: glides from the chain that shows to a new one. The browser does the easing.
import { blend } from '../../../chain/blend.js';
import type { Step } from '../../../chain/effect.js';
import type { Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';

/** A transition begins about half a frame ago, so that its first frame already answers a press. */
const HEAD_START_MS = 8;

function isSameChain(a: readonly Step[], b: readonly Step[]): boolean {
  const isSameStep = (step: Step, i: number): boolean =>
    step.id === b[i].id && JSON.stringify(step.values) === JSON.stringify(b[i].values);
  return a === b || (a.length === b.length && a.every(isSameStep));
}

class Transitions implements Feature {
  readonly #context: FeatureContext;
  #from: readonly Step[] = [];
  #to?: readonly Step[];
  #animation?: Animation;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#to = context.near ? context.steps : undefined;
  }

  get moving(): boolean {
    return !!this.#animation;
  }

  hostDisconnected(): void {
    this.nearChanged();
  }

  /** The next chain shows at once. */
  nearChanged(): void {
    this.#to = undefined;
    this.#animation = undefined;
  }

  editSteps(target: readonly Step[]): readonly Step[] {
    const { settings, near, clock } = this.#context;
    const { effectDuration: duration, effectEasing = 'ease' } = settings;
    if (!duration || !near || clock.reduced) this.#animation = undefined;
    else if (this.#to && !isSameChain(target, this.#to)) this.#start(duration, effectEasing);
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

export default {
  name: 'transitions',
  create: (context) => new Transitions(context),
} satisfies FeatureDefinition;

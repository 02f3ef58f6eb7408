import { played } from '../chain/blend.js';
import type { Step } from '../chain/effect.js';

const DEFAULT_DURATION = 300;

/** An animation that tells when a script takes hold of it: no event says that one was restarted or moved. */
function observed(animation: Animation, onChange: () => void): Animation {
  for (const name of [
    'play',
    'pause',
    'reverse',
    'finish',
    'cancel',
    'updatePlaybackRate',
    'currentTime',
    'startTime',
    'playbackRate',
  ]) {
    const base = Object.getOwnPropertyDescriptor(Animation.prototype, name)!;
    const call = (...args: unknown[]): void => {
      (base.set ?? base.value).apply(animation, args);
      onChange();
    };
    Object.defineProperty(
      animation,
      name,
      base.set ? { ...base, set: call } : { ...base, value: call },
    );
  }
  return animation;
}

/** The chains that `playEffect()` has started and that still show. */
export class Plays {
  readonly #chains = new Map<Animation, string>();
  readonly #onChange: () => void;
  readonly #isReduced: () => boolean;

  constructor(onChange: () => void, isReduced: () => boolean) {
    this.#onChange = onChange;
    this.#isReduced = isReduced;
  }

  get chains(): string[] {
    return [...this.#chains.values()];
  }

  get moving(): boolean {
    return (
      this.#chains.size > 0 &&
      [...this.#chains.keys()].some(({ playState }) => playState === 'running')
    );
  }

  play(chain: string, options: number | KeyframeAnimationOptions = {}): Animation {
    const given = typeof options === 'number' ? { duration: options } : options;
    const effect = new KeyframeEffect(null, null, {
      ...given,
      duration: given.duration ?? DEFAULT_DURATION,
    });
    const update = (): void => {
      if (animation.playState === 'running' && this.#isReduced() && animation.playbackRate) {
        // One that never ends cannot jump to its end.
        if (effect.getComputedTiming().endTime === Infinity) effect.updateTiming({ iterations: 1 });
        return animation.finish();
      }
      const shows =
        /running|paused/.test(animation.playState) || effect.getComputedTiming().progress !== null;
      if (shows) this.#chains.set(animation, chain);
      else this.#chains.delete(animation);
      this.#onChange();
    };
    const animation = observed(new Animation(effect, given.timeline), update);
    animation.id = given.id ?? '';
    animation.addEventListener('finish', update);
    animation.play();
    return animation;
  }

  /** `resolved` has the steps of each chain. */
  steps(resolved: ReadonlyMap<string, readonly Step[]>): Step[] {
    return [...this.#chains].flatMap(([{ effect }, chain]) => {
      const progress = effect?.getComputedTiming().progress;
      return typeof progress === 'number' ? played(resolved.get(chain) ?? [], progress) : [];
    });
  }
}

import { blend } from '../chain/blend.js';
import type { Step } from '../chain/effect.js';

const isSame = (a: readonly Step[], b: readonly Step[]): boolean =>
  a.length === b.length &&
  a.every(
    ({ id, values }, i) => id === b[i].id && JSON.stringify(values) === JSON.stringify(b[i].values),
  );

/** Moves from what is showing to a new chain. The browser does the easing. */
export class Glide {
  #from: readonly Step[] = [];
  #to?: readonly Step[];
  #animation?: Animation;

  get moving(): boolean {
    return !!this.#animation;
  }

  /** The next chain shows at once. */
  reset(): void {
    this.#to = this.#animation = undefined;
  }

  /** The steps to show now, on the way to `target`. */
  toward(target: readonly Step[], duration: number, easing: string): readonly Step[] {
    if (!duration) {
      this.#animation = undefined;
    } else if (this.#to && target !== this.#to && !isSame(target, this.#to)) {
      this.#from = this.#showing();
      this.#animation = new Animation(
        new KeyframeEffect(null, null, { duration, easing, fill: 'backwards' }),
      );
      // Begun half a frame ago, so that the first frame already answers a press.
      this.#animation.startTime =
        (document.timeline.currentTime as number) - Math.min(8, duration / 2);
    }
    this.#to = target;
    return this.#showing();
  }

  #showing(): readonly Step[] {
    const progress = this.#animation?.effect!.getComputedTiming().progress;
    if (typeof progress === 'number') return blend(this.#from, this.#to!, progress);
    this.#animation = undefined;
    return this.#to!;
  }
}

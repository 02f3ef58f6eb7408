import { lerp } from '../../chain/blend.js';
import { clamp } from '../../chain/values.js';
import { Holder } from '../features/lib/holder.js';

const TRAIL_WAIT_MS = 500;
const TRAIL_DRAIN: EffectTiming = { duration: 400, easing: 'ease-in-out', fill: 'both' };

function start(timing: EffectTiming, onFinish: () => void): Animation {
  const animation = new Animation(new KeyframeEffect(null, null, timing));
  animation.addEventListener('finish', onFinish);
  animation.play();
  return animation;
}

const progressOf = (animation?: Animation): number =>
  animation?.effect!.getComputedTiming().progress ?? 1;

/** How far a meter is filled, and how far its trail reaches, as shares that change with time. */
export class Level {
  readonly #playState: { readonly paused: boolean };
  readonly #onChange: () => void;
  readonly #holder = new Holder();
  #target = 0;
  #glideFrom = 0;
  #glide?: Animation;
  #trailFrom = 0;
  /** The trail waits, with no frames, and then drains. */
  #wait?: Animation;
  #drain?: Animation;

  constructor(playState: { readonly paused: boolean }, onChange: () => void) {
    this.#playState = playState;
    this.#onChange = onChange;
  }

  get target(): number {
    return this.#target;
  }

  get filled(): number {
    const progress = progressOf(this.#glide);
    return progress === 1
      ? this.#target
      : clamp(lerp(this.#glideFrom, this.#target, progress), 0, 1);
  }

  /** Never less than {@link filled}. */
  get trail(): number {
    const { filled } = this;
    const drained = this.#wait ? 0 : progressOf(this.#drain);
    return drained === 1 ? filled : Math.max(filled, lerp(this.#trailFrom, filled, drained));
  }

  get moving(): boolean {
    return [this.#glide, this.#drain].some((animation) => animation?.playState === 'running');
  }

  /** Leaves a trail from where the last one has come to. Call it before the level sinks. */
  startTrail(): void {
    this.#trailFrom = this.trail;
    this.#stopTrail();
    this.#wait = start({ duration: TRAIL_WAIT_MS }, () => this.#startDrain());
    this.followPlayState();
  }

  glideTo(target: number, timing: EffectTiming): void {
    this.#glideFrom = this.filled;
    this.#target = target;
    this.#glide?.cancel();
    this.#glide = start({ ...timing, fill: 'backwards' }, this.#onChange);
  }

  jumpTo(target: number): void {
    this.#target = target;
    this.#glide?.cancel();
    this.#glide = undefined;
  }

  /** Ends all motion. */
  settle(): void {
    this.jumpTo(this.#target);
    this.#stopTrail();
  }

  /** A pause holds the trail. The glide goes on, as that of a state's effect does. */
  followPlayState(): void {
    const trail = this.#wait ?? this.#drain;
    if (trail) this.#holder.follow(trail, this.#playState);
  }

  #startDrain(): void {
    this.#wait = undefined;
    this.#drain = start(TRAIL_DRAIN, this.#onChange);
    this.followPlayState();
    this.#onChange();
  }

  #stopTrail(): void {
    this.#wait?.cancel();
    this.#drain?.cancel();
    this.#wait = undefined;
    this.#drain = undefined;
  }
}

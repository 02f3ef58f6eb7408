import { played } from '../../chain/blend.js';
import type { Step } from '../../chain/effect.js';
import { loadEffectsIn } from '../../chain/load-effects.js';

export interface PlaybackOptions {
  isReduced(): boolean;
  /** A chain has started, stopped or been moved. */
  onChange(): void;
}

const DEFAULT_DURATION = 300;
const CONTROL_METHODS = ['play', 'pause', 'reverse', 'finish', 'cancel', 'updatePlaybackRate'];
const CONTROL_PROPERTIES = ['currentTime', 'startTime', 'playbackRate'];

/** Tells when a script controls an animation: no event says that one was restarted or moved. */
function observeControl(animation: Animation, onControl: () => void): void {
  for (const name of [...CONTROL_METHODS, ...CONTROL_PROPERTIES]) {
    const inherited = Object.getOwnPropertyDescriptor(Animation.prototype, name)!;
    const key = inherited.set ? 'set' : 'value';
    const control = (...args: unknown[]): void => {
      Reflect.apply(inherited[key], animation, args);
      onControl();
    };
    Object.defineProperty(animation, name, { ...inherited, [key]: control });
  }
}

function progressOf({ effect }: Animation): number | undefined {
  return effect?.getComputedTiming().progress ?? undefined;
}

function jumpToEnd(animation: Animation): void {
  const { effect } = animation;
  // One that never ends cannot be finished.
  if (effect?.getComputedTiming().endTime === Infinity) effect.updateTiming({ iterations: 1 });
  animation.finish();
}

/** A short play would be over before the autoloader has fetched its effects. */
function pauseUntilLoaded(animation: Animation, loads: Promise<void>[]): void {
  if (!loads.length || animation.playState !== 'running') return;
  animation.pause();
  const start = animation.currentTime;
  void Promise.allSettled(loads).then(() => {
    const isUntouched = animation.playState === 'paused' && animation.currentTime === start;
    if (isUntouched) animation.play();
  });
}

/** The chains that `playEffect()` has started and that still show. They run when detached too. */
export class Playback {
  readonly #options: PlaybackOptions;
  /** Oldest first. */
  #plays?: Map<Animation, string>;

  constructor(options: PlaybackOptions) {
    this.#options = options;
  }

  get chains(): string[] {
    return this.#plays ? [...this.#plays.values()] : [];
  }

  get running(): boolean {
    if (!this.#plays?.size) return false;
    return [...this.#plays.keys()].some(({ playState }) => playState === 'running');
  }

  play(chain: string, options: number | KeyframeAnimationOptions = {}): Animation {
    const given = typeof options === 'number' ? { duration: options } : options;
    const timing = { ...given, duration: given.duration ?? DEFAULT_DURATION };
    const animation = new Animation(new KeyframeEffect(null, null, timing), given.timeline);
    const update = (): void => this.#update(animation, chain);
    animation.id = given.id ?? '';
    observeControl(animation, update);
    animation.addEventListener('finish', update);
    animation.play();
    pauseUntilLoaded(animation, loadEffectsIn(chain));
    return animation;
  }

  /** The steps that show now. `resolved` has those of each chain, by its text. */
  steps(resolved: ReadonlyMap<string, readonly Step[]>): Step[] {
    this.#dropReplaced();
    return [...(this.#plays ?? [])].flatMap(([animation, chain]) => {
      const progress = progressOf(animation);
      return progress === undefined ? [] : played(resolved.get(chain) ?? [], progress);
    });
  }

  #update(animation: Animation, chain: string): void {
    const { playState, playbackRate } = animation;
    if (playState === 'running' && playbackRate && this.#options.isReduced()) {
      jumpToEnd(animation);
      return;
    }
    const isActive = playState === 'running' || playState === 'paused';
    this.#plays ??= new Map();
    if (isActive || progressOf(animation) !== undefined) this.#plays.set(animation, chain);
    else this.#plays.delete(animation);
    this.#dropReplaced();
    this.#options.onChange();
  }

  /** A finished play that holds its end gives way to a later one of the same chain that shows. */
  #dropReplaced(): void {
    const showing = new Set<string>();
    for (const [animation, chain] of [...(this.#plays ?? [])].reverse()) {
      if (animation.playState === 'finished' && showing.has(chain)) this.#plays!.delete(animation);
      else if (progressOf(animation) !== undefined) showing.add(chain);
    }
  }
}

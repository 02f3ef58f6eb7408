// `playEffect()`: chains that run once, on top of the others.
import { played } from '../../../chain/blend.js';
import type { Step } from '../../../chain/effect.js';
import type {
  ChainRequest,
  Feature,
  FeatureContext,
  FeatureDefinition,
} from '../../core/feature.js';
import { Holder } from '../lib/holder.js';
import { isEndless, jumpToEnd, observeControl, progressOf } from './animations.js';

const LAYER = 'played';

interface Play {
  readonly chain: string;
  readonly onFinish: () => void;
  /** The animation's own timeline, while it is taken off that. */
  timeline?: AnimationTimeline;
}

/** A timeline holds an animation until it finishes, and through its listener the element. */
function detachIfUnending(animation: Animation, play: Play): void {
  const { playState, timeline } = animation;
  const willFinish = playState !== 'paused' && !(playState === 'running' && isEndless(animation));
  if (willFinish || !timeline) return;
  animation.removeEventListener('finish', play.onFinish);
  play.timeline = timeline;
  animation.timeline = null;
}

/** The animation keeps its start time, so it is where it would have been. */
function attach(animation: Animation, play: Play): void {
  animation.addEventListener('finish', play.onFinish);
  if (play.timeline) animation.timeline = play.timeline;
  play.timeline = undefined;
}

/** The chains that have been started and that still show. Those that end, end when detached too. */
export class Playback implements Feature {
  readonly #context: FeatureContext;
  readonly #holder = new Holder();
  /** Oldest first. */
  readonly #plays = new Map<Animation, Play>();

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  get chains(): ChainRequest[] {
    return [...this.#plays.values()].map(({ chain }) => ({
      text: chain,
      layer: LAYER,
      use: 'played',
    }));
  }

  get moving(): boolean {
    return [...this.#plays.keys()].some(({ playState }) => playState === 'running');
  }

  hostConnected(): void {
    for (const [animation, play] of this.#plays) attach(animation, play);
    if (this.#plays.size) this.#context.observePlayState();
  }

  playStateChanged(): void {
    for (const animation of this.#plays.keys()) this.#holder.follow(animation, this.#context);
  }

  hostDisconnected(): void {
    for (const [animation, play] of this.#plays) detachIfUnending(animation, play);
  }

  /** Shows a chain for as long as an animation is in effect. */
  add(animation: Animation, chain: string): void {
    const update = (): void => this.#update(animation, play);
    const play: Play = { chain, onFinish: update };
    observeControl(animation, (control) => {
      if (control === 'pause') this.#holder.forget(animation);
      update();
    });
    this.#context.observePlayState();
    update();
  }

  editSteps(steps: readonly Step[]): readonly Step[] {
    if (!this.#plays.size) return steps;
    this.#dropReplaced();
    const onTop = [...this.#plays].flatMap(([animation, { chain }]) => {
      const progress = progressOf(animation);
      if (progress === undefined) return [];
      return played(this.#context.stepsOf({ text: chain, layer: LAYER }), progress);
    });
    return [...steps, ...onTop];
  }

  #update(animation: Animation, play: Play): void {
    attach(animation, play);
    const { playState, playbackRate } = animation;
    const isRunning = playState === 'running';
    if (isRunning && playbackRate && this.#context.clock.reduced) return jumpToEnd(animation);
    this.#holder.follow(animation, this.#context);
    if (!this.#context.host.isConnected) detachIfUnending(animation, play);

    const shows = isRunning || playState === 'paused' || progressOf(animation) !== undefined;
    if (shows) this.#plays.set(animation, play);
    else this.#plays.delete(animation);
    this.#dropReplaced();
    this.#context.invalidate('chain');
  }

  /** A finished play that holds its end gives way to a later one of the same chain that shows. */
  #dropReplaced(): void {
    const showing = new Set<string>();
    for (const [animation, { chain }] of [...this.#plays].reverse()) {
      if (animation.playState === 'finished' && showing.has(chain)) this.#plays.delete(animation);
      else if (progressOf(animation) !== undefined) showing.add(chain);
    }
  }
}

export default {
  name: 'playback',
  create: (context) => new Playback(context),
} satisfies FeatureDefinition;

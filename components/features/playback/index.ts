// `playEffect()`: chains that run once, on top of the others.
import { played } from '../../../chain/blend.js';
import type { Step } from '../../../chain/effect.js';
import type {
  ChainRequest,
  Feature,
  FeatureContext,
  FeatureDefinition,
} from '../../core/feature.js';
import { isEndless, jumpToEnd, observeControl, progressOf } from './animations.js';

const LAYER = 'played';

interface Play {
  readonly chain: string;
  readonly onFinish: () => void;
  /** It is endless, and paused by us for as long as the element is out of the document. */
  suspended?: boolean;
}

/** The chains that have been started and that still show. Those that end, end when detached too. */
export class Playback implements Feature {
  readonly #context: FeatureContext;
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
    for (const [animation, { suspended }] of this.#plays) if (suspended) animation.play();
  }

  hostDisconnected(): void {
    for (const [animation, play] of this.#plays) this.#suspendIfEndless(animation, play);
  }

  /** Shows a chain for as long as an animation is in effect. */
  add(animation: Animation, chain: string): void {
    const update = (): void => this.#update(animation, play);
    const play: Play = { chain, onFinish: update };
    observeControl(animation, update);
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
    const { playState, playbackRate } = animation;
    const isRunning = playState === 'running';
    if (isRunning && playbackRate && this.#context.clock.reduced) return jumpToEnd(animation);

    // The document holds an animation that has a listener, and through that the element.
    if (isRunning) animation.addEventListener('finish', play.onFinish);
    else animation.removeEventListener('finish', play.onFinish);
    play.suspended = false;
    if (!this.#context.host.isConnected) this.#suspendIfEndless(animation, play);

    const shows = isRunning || playState === 'paused' || progressOf(animation) !== undefined;
    if (shows) this.#plays.set(animation, play);
    else this.#plays.delete(animation);
    this.#dropReplaced();
    this.#context.invalidate('chain');
  }

  /** The document holds a running animation too. */
  #suspendIfEndless(animation: Animation, play: Play): void {
    if (animation.playState !== 'running' || !isEndless(animation)) return;
    animation.pause();
    play.suspended = true;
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

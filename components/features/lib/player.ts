import type { Step } from '../../../chain/effect.js';
import type { Outcome } from '../../../renderer/display/surface.js';
import type { ChainRequest, FeatureContext } from '../../core/feature.js';
import { isDisabled } from './control.js';
import { Holder } from './holder.js';
import { isPrinting, observePrinting } from './printing.js';

const DEFAULT_DURATION = 400;
const LAYER = 'played';

/**
 * Where a play stands until it starts. At 0 many effects draw nothing, and their programs would
 * then be compiled in the play's own time.
 */
export const FIRST_PROGRESS = 1e-4;

/** From 0 to 1, or nothing once the play is not to show. */
export function progressOf(play: Animation): number | undefined {
  if (play.playState === 'finished' || isPrinting()) return undefined;
  return Math.max(FIRST_PROGRESS, play.effect!.getComputedTiming().progress ?? 0);
}

/** Plays the chain in an attribute over `play-duration`. A play starts once its first picture is drawn. */
export class Player {
  /** The chain as it is written. */
  chain = '';
  readonly #context: FeatureContext;
  readonly #attribute: string;
  readonly #holder = new Holder();
  #plays: Animation[] = [];

  constructor(context: FeatureContext, attribute: string) {
    this.#context = context;
    this.#attribute = attribute;
    this.attributeChanged(attribute);
    observePrinting(context.host.ownerDocument);
  }

  get active(): boolean {
    return this.#plays.some(({ playState }) => playState !== 'finished');
  }

  /** Otherwise a play would be over at once. */
  get mayMove(): boolean {
    return this.#duration > 0 && !this.#context.clock.reduced;
  }

  get enabled(): boolean {
    return this.mayMove && !isDisabled(this.#context);
  }

  requests(use: ChainRequest['use']): ChainRequest[] {
    return this.chain ? [{ text: this.chain, layer: LAYER, use }] : [];
  }

  stepsOf(text: string): readonly Step[] {
    return this.#context.stepsOf({ text, layer: LAYER });
  }

  attributeChanged(name: string): void {
    if (name !== this.#attribute) return;
    this.chain = this.#context.host.getAttribute(name)?.trim() ?? '';
    this.#context.invalidate('chain');
  }

  /** A new play, which waits at its start. */
  cue(): Animation {
    const context = this.#context;
    const effect = new KeyframeEffect(null, null, this.#duration);
    const play = new Animation(effect, context.host.ownerDocument.timeline);
    play.addEventListener('finish', () => context.redraw());
    this.#plays.push(play);
    context.observePlayState();
    context.redraw();
    return play;
  }

  presented(outcome?: Outcome): void {
    if (!this.#plays.length) return;
    this.#plays = this.#plays.filter(({ playState }) => playState !== 'finished');
    // Content that cannot be drawn has no outcome, and its plays must end all the same.
    if (!outcome && !this.#context.problems.error) return;
    this.start();
    const isMoving = this.#plays.length > 0 && !this.#context.paused;
    if (isMoving && outcome && !outcome.fallback) this.#context.advance();
  }

  /** Starts the plays that wait. */
  start(): void {
    for (const play of this.#plays) if (play.playState === 'idle') play.play();
    this.playStateChanged();
  }

  playStateChanged(): void {
    for (const play of this.#plays) this.#holder.follow(play, this.#context);
  }

  get #duration(): number {
    return this.#context.settings.playDuration ?? DEFAULT_DURATION;
  }
}

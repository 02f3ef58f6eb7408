// `playAnimation()`: an animation that plays in place of the element's own, and then gives way.
import type { Sheet } from '../../../sources/sheet.js';
import type { Snapshot, Source } from '../../../sources/source.js';
import type { Settings } from '../../attributes/attributes.js';
import type { FeatureContext } from '../../core/feature.js';
import { clipOf } from './select-frames.js';

interface Play {
  readonly name: string;
  /** The element's own, live, but for `repeat`. */
  readonly settings: Settings;
  readonly resolve: (hasEnded: boolean) => void;
  /** The source that was selected for it. The element keeps its last one while that loads. */
  source?: Source;
  started?: boolean;
}

export class PlayedAnimation {
  readonly #context: FeatureContext;
  readonly #rewind: () => void;
  #play?: Play;
  /** The source of a play that is over. What follows that starts from its beginning. */
  #finished?: Source;

  constructor(context: FeatureContext, rewind: () => void) {
    this.#context = context;
    this.#rewind = rewind;
  }

  get name(): string | undefined {
    return this.#play?.name;
  }

  get settings(): Settings | undefined {
    return this.#play?.settings;
  }

  start(name: string, repeat = 1): Promise<boolean> {
    this.cancel();
    const passes = { repeat: { value: repeat > 0 ? Number(repeat) : 1 } };
    const settings = Object.create(this.#context.settings, passes) as Settings;
    this.#context.invalidate('frames');
    this.cancelIfRemoved();
    return new Promise((resolve) => {
      this.#play = { name: name.trim(), settings, resolve };
    });
  }

  cancel(): void {
    this.#context.problems.set('playAnimation');
    this.#stop()?.(false);
  }

  /** An element that is being moved, or has yet to be inserted, is back within the task. */
  cancelIfRemoved(): void {
    queueMicrotask(() => this.#context.host.isConnected || this.#stop()?.(false));
  }

  /** Refuses a name that the sheet does not know. */
  check(sheet: Sheet): void {
    const problems: string[] = [];
    if (!this.#play || clipOf(sheet, this.#play.name, problems)) return;
    this.#context.problems.set('playAnimation', ...problems);
    this.#stop()?.(false);
  }

  select(source: Source): void {
    if (this.#play) this.#play.source = source;
  }

  /** After an update: a play whose source has failed would never end. */
  review(): void {
    const { source, loading } = this.#context;
    if (!loading && (!source || source !== this.#play?.source)) this.#stop()?.(false);
  }

  beforeRead(source: Source): void {
    const play = this.#play;
    const starts = source === play?.source && !play.started;
    const goesBack = !!this.#finished && source !== this.#finished;
    if (starts) play.started = true;
    if (goesBack) this.#finished = undefined;
    if (starts || goesBack) this.#rewind();
  }

  afterRead(source: Source, { ended }: Snapshot): void {
    if (ended && source === this.#play?.source) this.#stop()?.(true);
  }

  /** Gives the way to settle the play's promise, after the events that are due. */
  #stop(): ((hasEnded: boolean) => void) | undefined {
    const play = this.#play;
    if (!play) return undefined;
    this.#play = undefined;
    if (play.started) this.#finished = play.source;
    // An update may be under way, which would swallow a request for another.
    queueMicrotask(() => this.#context.invalidate('frames'));
    return play.resolve;
  }
}

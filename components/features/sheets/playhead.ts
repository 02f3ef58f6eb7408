import { renderer } from '../../../renderer/display/renderer.js';
import type { Snapshot, Source, SourceAnimation } from '../../../sources/source.js';
import type { FeatureContext } from '../../core/feature.js';
import { announce } from '../../dom/events.js';

/** Later than any finite animation ends. */
const AFTER_THE_END = 1e12;

/** Knows how far a source's animation has come, and wakes the element when it next changes. */
export class Playhead {
  readonly #context: FeatureContext;
  #hasPlayed: boolean;
  #animation?: SourceAnimation;
  /** The `animation` attribute that chose it. */
  #name: string | null = null;
  /** The clock's time when the animation began. */
  #start = 0;
  /** The clock's time when the animation was seen to have ended. */
  #endedAt?: number;
  #seeked = false;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#hasPlayed = !!context.source;
  }

  /** The clock was set, and the animation goes to that time. */
  seek(): void {
    this.#start = 0;
    this.#seeked = true;
  }

  stop(): void {
    if (this.#animation) renderer().scheduler.clearAlarm(this.#wake);
  }

  /** What a source shows now. */
  read(source: Source, now: number): Snapshot {
    const { clock, host } = this.#context;
    const { animation } = source;
    let time = clock.read(now);
    this.stop();
    this.#follow(animation, time);
    this.#hasPlayed = true;
    // A frame's time lies a little before that of an update, and must not take the end back.
    if (!this.#seeked) time = Math.max(time, this.#endedAt ?? 0);

    // Scripts wait for the end, so under reduced motion it comes at once, and again after a seek.
    const skipsToEnd = animation?.finite && clock.reduced && !clock.paused;
    const snapshot = source.at(skipsToEnd ? AFTER_THE_END : time - this.#start);
    if (this.#seeked && skipsToEnd) this.#endedAt = undefined;
    this.#seeked = false;
    if (snapshot.ended && this.#endedAt === undefined) announce(host, 'fx-animation-end');
    this.#endedAt = snapshot.ended ? time : undefined;

    if (snapshot.nextChange !== undefined && clock.running) {
      renderer().scheduler.setFrameAlarm(this.#wake, now + snapshot.nextChange);
    }
    return snapshot;
  }

  /** Moves the start for another animation, or for another speed. */
  #follow(animation: SourceAnimation | undefined, time: number): void {
    const { clock, host } = this.#context;
    const old = this.#animation;
    this.#animation = animation;
    const isNew = animation?.id !== old?.id;
    const oldName = this.#name;
    if (isNew) this.#name = host.getAttribute('animation');
    // A layer that only changes its image stays in step with the others.
    const restarts = isNew && !(clock.shared && this.#name === oldName);
    if (clock.pinned) {
      this.#start = 0;
    } else if (restarts) {
      // A first animation starts at the `time` that is set; a later one from its beginning.
      this.#start = this.#hasPlayed ? clock.startTimeFor(time) : 0;
    } else if (animation?.fps && old?.fps && animation.fps !== old.fps) {
      const change = clock.startTimeFor(time);
      this.#start = change - ((change - this.#start) * old.fps) / animation.fps;
    }
    if (isNew) this.#endedAt = undefined;
  }

  readonly #wake = (): void => {
    const drawn = this.#context.advance();
    // An unseen animation draws nothing, but still ends on time.
    if (!drawn && this.#animation?.finite) this.#context.invalidate('host');
  };
}

import { renderer } from '../../../renderer/display/renderer.js';
import type { Snapshot, Source, SourceAnimation } from '../../../sources/source.js';
import type { FeatureContext } from '../../core/feature.js';
import { announce } from '../../dom/events.js';
import { CueCounter, type CuedClip } from './cues.js';

/** Later than any finite animation ends. */
const AFTER_THE_END = 1e12;

/** Where an animation has just been started, if it has. `midway` is wherever the clock stands. */
type Start = 'beginning' | 'midway' | undefined;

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
  #rewound = false;
  readonly #cues = new CueCounter();
  /** The animation has cues, as it was last read. */
  #isCued = false;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#hasPlayed = !!context.source;
  }

  /** The clock was set, and the animation goes to that time. */
  seek(): void {
    this.#start = 0;
    this.#seeked = true;
  }

  /** The next source starts from its beginning, even if it has the animation that is playing. */
  rewind(): void {
    this.#rewound = true;
  }

  stop(): void {
    if (this.#animation) renderer().scheduler.clearAlarm(this.#wake);
  }

  /** What a source shows now. */
  read(source: Source, now: number, cued?: CuedClip): Snapshot {
    const { clock, host } = this.#context;
    const { animation } = source;
    if (animation?.finite || cued) this.#context.observePlayState();
    let time = clock.read(now);
    this.stop();
    const start = this.#follow(animation, time);
    this.#hasPlayed = true;
    // A frame's time lies a little before that of an update, and must not take the end back.
    if (!this.#seeked) time = Math.max(time, this.#endedAt ?? 0);

    // Scripts wait for the end, so under reduced motion it comes at once, and again after a seek.
    const skipsToEnd = !!animation?.finite && clock.reduced && !clock.paused;
    const snapshot = source.at(skipsToEnd ? AFTER_THE_END : time - this.#start);
    if (this.#seeked && skipsToEnd) this.#endedAt = undefined;
    if (cued) this.#fireCues(cued, time - this.#start, { start, skipsToEnd });
    this.#isCued = !!cued;
    this.#seeked = false;
    if (snapshot.ended && this.#endedAt === undefined) announce(host, 'fx-animation-end');
    this.#endedAt = snapshot.ended ? time : undefined;

    if (snapshot.nextChange !== undefined && clock.running) {
      renderer().scheduler.setFrameAlarm(this.#wake, now + snapshot.nextChange);
    }
    return snapshot;
  }

  #fireCues(cued: CuedClip, elapsed: number, moment: { start: Start; skipsToEnd: boolean }): void {
    const { clock, host } = this.#context;
    const cues = this.#cues;
    if (moment.start === 'beginning') cues.restart();
    else if (moment.start === 'midway') cues.join(cued, elapsed);
    else if (this.#seeked || !this.#isCued) cues.seek(cued, elapsed);
    if (clock.paused) return;
    const names = moment.skipsToEnd
      ? cues.finish(cued, AFTER_THE_END)
      : cues.advance(cued, elapsed);
    for (const name of names) announce(host, 'fx-cue', name);
  }

  /** Moves the start for another animation, or for another speed. */
  #follow(animation: SourceAnimation | undefined, time: number): Start {
    const { clock, host } = this.#context;
    const old = this.#animation;
    this.#animation = animation;
    const rewound = this.#rewound;
    this.#rewound = false;
    const isNew = rewound || animation?.id !== old?.id;
    const oldName = this.#name;
    if (isNew) this.#name = host.getAttribute('animation');
    // A layer that only changes its image stays in step with the others.
    const restarts = rewound || (isNew && !(clock.shared && this.#name === oldName));
    if (clock.pinned) {
      this.#start = 0;
    } else if (restarts) {
      // A first animation starts at the `time` that is set; a later one from its beginning.
      this.#start = this.#hasPlayed || rewound ? clock.startTimeFor(time) : 0;
    } else if (animation?.fps && old?.fps && animation.fps !== old.fps) {
      const change = clock.startTimeFor(time);
      this.#start = change - ((change - this.#start) * old.fps) / animation.fps;
    }
    if (isNew) this.#endedAt = undefined;
    if (!restarts) return undefined;
    return (this.#hasPlayed || rewound) && !clock.pinned ? 'beginning' : 'midway';
  }

  readonly #wake = (): void => {
    const drawn = this.#context.advance();
    // An unseen animation draws nothing, but its cues and its end still come on time.
    if (!drawn && (this.#animation?.finite || this.#isCued)) this.#context.invalidate('host');
  };
}

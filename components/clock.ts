import type { Clip, Frame } from '../sources/sheet.js';
import { playhead } from '../sources/playhead.js';
import type { Host } from './host.js';
import { announce } from './base/problems.js';
import type { Selection } from './source-controller.js';

/** Later than any finite animation ends. */
const FOR_EVER = 1e12;
const MAX_TIMEOUT = 2 ** 30;

let reduction: MediaQueryList | undefined;

export function reducedMotion(): MediaQueryList {
  return (reduction ??= matchMedia('(prefers-reduced-motion: reduce)'));
}

/** An element's time, and the frame that its animation has reached. */
export class Clock {
  readonly #host: Host;
  /** The time was `#base` at the moment `#since`. Without that, it stands still or has not been read yet. */
  #base = 0;
  #since?: number;
  #clip?: Clip;
  /** When the animation began. */
  #start = 0;
  #fps?: number;
  #ended = false;
  #timer = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  /** The user wants no motion, and the element heeds that. */
  get reduced(): boolean {
    return this.#host.options.motion !== 'always' && reducedMotion().matches;
  }

  get running(): boolean {
    return !this.#paused && !this.reduced;
  }

  get #paused(): boolean {
    return this.#host.element.hasAttribute('paused');
  }

  set(time: number): void {
    this.#base = time;
    this.#since = undefined;
    this.#start = 0;
  }

  /** Milliseconds. */
  read(now: number): number {
    const { time } = this.#host.options;
    if (this.#paused && time !== undefined) this.set(time);
    const { running } = this;
    const elapsed = this.#base + Math.max(0, now - (this.#since ?? now));
    if (running) this.#since ??= now;
    else [this.#base, this.#since] = [elapsed, undefined];
    return elapsed;
  }

  /** The frame to show. A timer, not a frame callback, waits for the next one. */
  frame(selection: Selection, now: number): Frame {
    const {
      element,
      options: { fps, repeat },
    } = this.#host;
    const { clip, animation } = selection;
    this.stop();
    if (clip !== this.#clip) {
      // A first animation starts at the `time` that is set; a later one from its beginning.
      const time = this.read(now);
      this.#start = this.#clip && animation ? time : 0;
      this.#clip = clip;
      this.#ended = false;
    }
    if (!animation) return clip.frames[0];
    if (fps && this.#fps && fps !== this.#fps) {
      // A change of speed goes on from the frame that shows.
      const time = this.read(now);
      this.#start = time - ((time - this.#start) * this.#fps) / fps;
    }
    this.#fps = fps;

    const last = playhead(clip, FOR_EVER, fps, repeat);
    // Scripts wait for the end, so under reduced motion it comes at once.
    const skip = last.ended && this.reduced && !this.#paused;
    const { frame, wait, ended } = skip
      ? last
      : playhead(clip, this.read(now) - this.#start, fps, repeat);
    if (ended && !this.#ended) announce(element, 'fx-animation-end');
    this.#ended = ended;
    if (this.running && wait < Infinity) {
      this.#timer = setTimeout(
        () => {
          // Unseen, it draws nothing, but still ends on time.
          if (!this.#host.advance() && last.ended) this.frame(selection, performance.now());
        },
        Math.min(Math.ceil(wait), MAX_TIMEOUT),
      );
    }
    return frame;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}

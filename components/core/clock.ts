import { prefersReducedMotion } from './page.js';

export interface ClockSettings {
  readonly time?: number;
  readonly motion?: string;
}

/** A time in milliseconds that runs or stands. It starts when it is first read. */
export class Timeline {
  started = false;
  /** The time was `#base` at the moment `#since`. Without that moment, the time stands. */
  #base = 0;
  #since?: number;

  peek(now: number): number {
    return this.#base + Math.max(0, now - (this.#since ?? now));
  }

  /** Gives the time, which runs from then on. */
  run(now: number): number {
    this.started = true;
    this.#since ??= now;
    return this.peek(now);
  }

  /** Gives the time, which stands from then on. */
  stop(now: number): number {
    this.started = true;
    this.set(this.peek(now));
    return this.#base;
  }

  set(time: number): void {
    this.#base = time;
    this.#since = undefined;
  }
}

/** An element's own time, which its effects and its source's animation follow. */
export class Clock {
  protected timeline = new Timeline();

  constructor(
    protected readonly host: Element,
    protected readonly settings: ClockSettings,
    private readonly playState: { readonly paused: boolean },
  ) {}

  /** Goes on from where another clock is. */
  takeOver({ timeline }: Clock): void {
    this.timeline.set(timeline.peek(performance.now()));
    if (timeline.started) this.read(performance.now());
  }

  /** The user wants no motion, and the element heeds that. */
  get reduced(): boolean {
    return prefersReducedMotion() && this.settings.motion !== 'always';
  }

  /** By its attribute, or by `--fx-play-state`. */
  get paused(): boolean {
    return this.playState.paused || this.host.hasAttribute('paused');
  }

  /** The clock stands at the `time` that is set, so that a picture is reproducible. */
  get pinned(): boolean {
    return this.settings.time !== undefined && this.host.hasAttribute('paused');
  }

  get running(): boolean {
    return !this.paused && !this.reduced;
  }

  /** Other elements may show the same time. */
  get shared(): boolean {
    return false;
  }

  /** Milliseconds. Asking does not start the clock. */
  get currentTime(): number {
    const now = performance.now();
    return this.timeline.started || this.pinned ? this.read(now) : this.timeline.peek(now);
  }

  /** Goes to the `time` that is set. */
  seek(): void {
    this.timeline.set(this.settings.time ?? 0);
  }

  /** Milliseconds. The first reading starts the clock. */
  read(now: number): number {
    if (this.pinned && !this.shared) this.timeline.set(this.settings.time!);
    return this.running ? this.timeline.run(now) : this.timeline.stop(now);
  }

  /** When an animation that is started at about `time` begins. */
  startTimeFor(time: number): number {
    return time;
  }
}

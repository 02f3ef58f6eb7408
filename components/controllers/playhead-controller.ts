import type { ReactiveController } from '@lit/reactive-element';
import { renderer } from '../../renderer/display/renderer.js';
import type { Snapshot, Source, SourceAnimation } from '../../sources/source.js';
import { announce } from '../dom/events.js';
import type { ClockController } from './clock-controller.js';
import type { Host } from './host.js';

export interface PlayheadOptions {
  clock: Pick<
    ClockController,
    'read' | 'cue' | 'running' | 'reduced' | 'halted' | 'pinned' | 'shared'
  >;
  /** The source's picture has moved on. Tells whether it will be drawn. */
  advance(): boolean;
}

/** Later than any finite animation ends. */
const AFTER_THE_END = 1e12;

/** Knows how far a source's animation has come, and wakes the element when it next changes. */
export class PlayheadController implements ReactiveController {
  readonly #host: Host;
  readonly #options: PlayheadOptions;
  #hasPlayed = false;
  #animation?: SourceAnimation;
  /** The `animation` attribute that chose it. */
  #name: string | null = null;
  /** The clock's time when the animation began. */
  #start = 0;
  #ended = false;
  #sought = false;
  #alarm?: () => void;

  constructor(host: Host, options: PlayheadOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** The clock was set, and the animation goes to that time. */
  seek(): void {
    this.#start = 0;
    this.#sought = true;
  }

  stop(): void {
    if (this.#alarm) renderer().scheduler.clearAlarm(this.#alarm);
  }

  /** What a source shows now. */
  read(source: Source, now: number): Snapshot {
    const { clock } = this.#options;
    const { animation } = source;
    const time = clock.read(now);
    this.#follow(animation, time);
    this.#hasPlayed = true;

    let snapshot = source.at(time - this.#start);
    if (this.#sought && !snapshot.ended) this.#ended = false;
    this.#sought = false;
    // Scripts wait for the end, so under reduced motion it comes at once.
    if (animation?.finite && clock.reduced && !clock.halted) snapshot = source.at(AFTER_THE_END);
    if (snapshot.ended && !this.#ended) announce(this.#host, 'fx-animation-end');
    this.#ended = !!snapshot.ended;

    if (snapshot.nextChange !== undefined && clock.running) this.#wakeAt(now + snapshot.nextChange);
    else this.stop();
    return snapshot;
  }

  /** Moves the start for another animation, or for another speed. */
  #follow(animation: SourceAnimation | undefined, time: number): void {
    const { clock } = this.#options;
    const old = this.#animation;
    this.#animation = animation;
    const isNew = animation?.id !== old?.id;
    const oldName = this.#name;
    if (isNew) this.#name = this.#host.getAttribute('animation');
    // A layer that only changes its image stays in step with the others.
    const restarts = isNew && !(clock.shared && this.#name === oldName);
    if (clock.pinned) {
      this.#start = 0;
    } else if (restarts) {
      // A first animation starts at the `time` that is set; a later one from its beginning.
      this.#start = this.#hasPlayed ? clock.cue(time) : 0;
    } else if (animation?.fps && old?.fps && animation.fps !== old.fps) {
      const cue = clock.cue(time);
      this.#start = cue - ((cue - this.#start) * old.fps) / animation.fps;
    }
    if (isNew) this.#ended = false;
  }

  #wakeAt(time: number): void {
    this.#alarm ??= (): void => {
      const drawn = this.#options.advance();
      // Unseen, it draws nothing, but still ends on time.
      if (!drawn && this.#animation?.finite) this.#host.requestUpdate();
    };
    renderer().scheduler.setFrameAlarm(this.#alarm, time);
  }
}

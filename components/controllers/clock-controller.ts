import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from './host.js';
import { type Member, Timeline, timelines } from './timeline.js';

export interface ClockSettings {
  readonly time?: number;
  readonly motion?: string;
}

export interface ClockOptions {
  settings: ClockSettings;
  /** The time was set, on this element or on one that shares its clock. */
  onSeek(): void;
}

const connectedHosts = new Set<Host>();
/** Kept here, since asking the query costs, and each element asks several times in a frame. */
let reducedMotion: boolean | undefined;

function followReducedMotion(): boolean {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  query.addEventListener('change', () => {
    reducedMotion = query.matches;
    for (const host of connectedHosts) host.requestUpdate();
  });
  return query.matches;
}

/** An element's time, which its effects and its source's animation follow. */
export class ClockController implements ReactiveController, Member {
  readonly #host: Host;
  readonly #options: ClockOptions;
  #timeline = new Timeline();
  /** That of the timeline, where others may share it. */
  #name = '';
  #wasPinned = false;

  constructor(host: Host, options: ClockOptions) {
    this.#host = host;
    this.#options = options;
    this.#timeline.members.add(this);
    host.addController(this);
  }

  hostConnected(): void {
    connectedHosts.add(this.#host);
    this.#join();
    if (this.shared) this.#timeline.hold(this, this.#holds);
  }

  hostUpdate(): void {
    if (!this.#host.isConnected) return;
    if (this.shared) this.#timeline.hold(this, this.#holds);
    if (this.shared && this.pinned && !this.#wasPinned) this.seek();
    this.#wasPinned = this.pinned;
  }

  hostDisconnected(): void {
    connectedHosts.delete(this.#host);
    this.#leave();
  }

  /** The user wants no motion, and the element heeds that. */
  get reduced(): boolean {
    reducedMotion ??= followReducedMotion();
    return reducedMotion && this.#options.settings.motion !== 'always';
  }

  get paused(): boolean {
    return this.#host.hasAttribute('paused');
  }

  /** It is paused, or an element that shares its time is. */
  get halted(): boolean {
    return this.paused || [...this.#timeline.holders].some(({ paused }) => paused);
  }

  /** It stands at the time that is set, so that a picture is reproducible. */
  get pinned(): boolean {
    return this.#options.settings.time !== undefined && this.paused;
  }

  get running(): boolean {
    const { holders } = this.#timeline;
    return !this.#holds && holders.size === Number(holders.has(this));
  }

  get shared(): boolean {
    return !!this.#name;
  }

  /** Milliseconds. Asking does not start it. */
  get currentTime(): number {
    const now = performance.now();
    const mayRead = this.#isMember && (this.#timeline.started || this.pinned);
    return mayRead ? this.read(now) : this.#timeline.peek(now);
  }

  /** Goes to the time that is set. */
  seek(): void {
    if (!this.#isMember) {
      // Out of the document, it sets no time but its own.
      this.#timeline = new Timeline();
      this.#timeline.members.add(this);
      this.#name = '';
    }
    this.#timeline.seek(this.#options.settings.time ?? 0);
  }

  /** Milliseconds. It starts when it is first read. */
  read(now: number): number {
    if (this.pinned && !this.shared) this.#timeline.set(this.#options.settings.time!);
    return this.#timeline.read(now, this.running);
  }

  cue(time: number): number {
    return this.#timeline.cue(time);
  }

  /** The `clock` attribute has changed. */
  rename(): void {
    if (!connectedHosts.has(this.#host)) return;
    this.#leave();
    this.#join();
    this.#host.requestUpdate();
  }

  sought(): void {
    this.#options.onSeek();
  }

  toggled(): void {
    this.#host.requestUpdate();
  }

  get #holds(): boolean {
    return this.paused || this.reduced;
  }

  get #isMember(): boolean {
    return this.#timeline.members.has(this);
  }

  #join(): void {
    const name = this.#host.getAttribute('clock')?.trim() ?? '';
    const old = this.#timeline;
    const others = timelines.get(name);
    // A timeline with another name stays with those who still give that.
    const mayKeep = !this.#name || name === this.#name;
    this.#timeline = others ?? (mayKeep ? old : new Timeline());
    this.#timeline.members.add(this);
    this.#name = name;
    if (name) timelines.set(name, this.#timeline);
    if (this.#timeline === old) return;

    this.#wasPinned = false;
    if (!others) this.#timeline.set(old.peek(performance.now()));
    else if (others.started || this.#options.settings.time === undefined) this.sought();
    else this.seek();
  }

  #leave(): void {
    if (!this.shared) return;
    const timeline = this.#timeline;
    timeline.members.delete(this);
    timeline.hold(this, false);
    if (!timeline.members.size) timelines.delete(this.#name);
  }
}

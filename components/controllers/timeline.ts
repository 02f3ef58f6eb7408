import { shared } from '../../chain/shared.js';

/** One of the clocks that show a timeline's time. */
export interface Member {
  readonly paused: boolean;
  /** The time was set. */
  sought(): void;
  /** The timeline has stopped, or goes on. */
  toggled(): void;
}

/** A time that runs, shared by the elements that name it. */
export class Timeline {
  readonly members = new Set<Member>();
  /** It stands still while it has any. */
  readonly holders = new Set<Member>();
  /** It has been read. */
  started = false;
  /** The time was `#base` at the moment `#since`. Without that, it stands still or is unread. */
  #base = 0;
  #since?: number;
  #cue?: number;

  /** Milliseconds. */
  peek(now: number): number {
    return this.#base + Math.max(0, now - (this.#since ?? now));
  }

  /** As {@link peek}, and it runs or stands from then on. */
  read(now: number, running: boolean): number {
    const time = this.peek(now);
    this.started = true;
    if (running) this.#since ??= now;
    else this.set(time);
    return time;
  }

  set(time: number): void {
    this.#base = time;
    this.#since = undefined;
  }

  seek(time: number): void {
    this.set(time);
    this.#cue = undefined;
    for (const member of this.members) member.sought();
  }

  hold(member: Member, holding: boolean): void {
    const wasHeld = this.holders.size > 0;
    if (holding) this.holders.add(member);
    else this.holders.delete(member);
    if (wasHeld === this.holders.size > 0) return;
    for (const other of this.members) if (other !== member) other.toggled();
  }

  /** When an animation that starts at about `time` does: all that one task starts begin together. */
  cue(time: number): number {
    if (this.members.size < 2) return time;
    if (this.#cue === undefined) {
      this.#cue = time;
      setTimeout(() => {
        this.#cue = undefined;
      });
    }
    return this.#cue;
  }
}

/** Those that have members, by name. */
export const timelines = shared('timelines', () => new Map<string, Timeline>());

import { shared } from '../../../chain/shared.js';
import { Timeline } from '../../core/clock.js';

/** One of the clocks that show a timeline's time. */
export interface Member {
  /** Its own element is paused. */
  readonly pausesAll: boolean;
  onSeek(): void;
  onPauseChange(): void;
}

/** The time of all the elements that give one name. */
export class SharedTimeline extends Timeline {
  readonly members = new Set<Member>();
  /** The time stands still while there are any. */
  readonly #holders = new Set<Member>();
  #startTime?: number;

  get paused(): boolean {
    return [...this.#holders].some(({ pausesAll }) => pausesAll);
  }

  isHeldByOthers(member: Member): boolean {
    return [...this.#holders].some((holder) => holder !== member);
  }

  seek(time: number): void {
    this.set(time);
    this.#startTime = undefined;
    for (const member of this.members) member.onSeek();
  }

  hold(member: Member): void {
    const wasHeld = this.#holders.size > 0;
    this.#holders.add(member);
    if (!wasHeld) this.#notifyOthers(member);
  }

  release(member: Member): void {
    if (this.#holders.delete(member) && !this.#holders.size) this.#notifyOthers(member);
  }

  /** All the animations that one task starts begin together. */
  startTimeFor(time: number): number {
    if (this.members.size < 2) return time;
    if (this.#startTime === undefined) {
      this.#startTime = time;
      setTimeout(() => {
        this.#startTime = undefined;
      });
    }
    return this.#startTime;
  }

  #notifyOthers(member: Member): void {
    for (const other of this.members) if (other !== member) other.onPauseChange();
  }
}

/** The timelines that have members, by name. */
export const timelines = shared('timelines 2', () => new Map<string, SharedTimeline>());

/** A loop of more frames than this is not noticed. */
const MAX_KEYS = 256;

/** How a pass relates to those that its surface has had before. */
export type Recurrence =
  | { kind: 'new' | 'unchanged' }
  /** The pass is back after others, `gap` milliseconds after it was last seen. */
  | { kind: 'returned'; gap: number };

const NEW: Recurrence = { kind: 'new' };
const UNCHANGED: Recurrence = { kind: 'unchanged' };

/** A ring of the latest distinct keys, each with the time when it was last seen. */
class RecentKeys {
  readonly #keys: number[] = [];
  readonly #times: number[] = [];
  #latest = -1;
  #next = 0;

  record(key: number, now: number): Recurrence {
    const previous = this.#latest;
    const index = this.#keys[previous] === key ? previous : this.#keys.indexOf(key);
    if (index < 0) {
      this.#latest = this.#next;
      this.#next = (this.#next + 1) % MAX_KEYS;
      this.#keys[this.#latest] = key;
      this.#times[this.#latest] = now;
      return NEW;
    }
    const gap = now - this.#times[index];
    this.#latest = index;
    this.#times[index] = now;
    return index === previous ? UNCHANGED : { kind: 'returned', gap };
  }
}

/**
 * The keys of one surface's recent passes. Each position in the plan has its own ring, so that a
 * tail which changes in every frame does not push out the keys of a head which loops slowly.
 */
export class PassHistory {
  readonly #rings: RecentKeys[] = [];

  /** Position 0 is the finished picture. */
  record(position: number, key: number, now: number): Recurrence {
    this.#rings[position] ??= new RecentKeys();
    return this.#rings[position].record(key, now);
  }
}

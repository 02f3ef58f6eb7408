import type { Surface } from '../surface.js';

/** A surface is moving once it has changed this many times in a row. */
const MOVING_STREAK = 3;
/** Changes are in a row when each comes within a frame of the last, or within this long. */
const STREAK_GAP_MS = 100;

interface Streak {
  length: number;
  /** The frame and the time of the last change. */
  frame: number;
  time: number;
}

/** Tracks which surfaces keep changing. */
export class MotionTracker {
  readonly #streaks = new WeakMap<Surface, Streak>();
  #frame = 0;

  nextFrame(): void {
    this.#frame++;
  }

  noteChange(surface: Surface, time: number): void {
    const length = this.#lengthOf(surface, time) + 1;
    this.#streaks.set(surface, { length, frame: this.#frame, time });
  }

  isMoving(surface: Surface, time: number): boolean {
    return this.#lengthOf(surface, time) >= MOVING_STREAK;
  }

  forget(surface: Surface): void {
    this.#streaks.delete(surface);
  }

  #lengthOf(surface: Surface, time: number): number {
    const streak = this.#streaks.get(surface);
    if (!streak) return 0;
    const unbroken = this.#frame - streak.frame <= 1 || time - streak.time < STREAK_GAP_MS;
    return unbroken ? streak.length : 0;
  }
}

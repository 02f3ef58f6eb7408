import type { Pose, Reach } from '../pose.js';

export const TURN = 2 * Math.PI;

/** Where one letter is in a motion. */
interface Beat {
  /** The cycles since the clock started. */
  cycles: number;
  /** The cycles by which this letter trails the first. */
  lag: number;
  /** `cycles` less `lag`, from 0 to 1. */
  phase: number;
  strength: number;
}

/** A movement that loops. */
export interface Motion {
  /** Seconds a cycle, at speed 1. */
  period: number;
  /** The default share of a cycle by which each letter trails the one before. */
  stagger: number;
  /** At strength 1. */
  reach: Reach;
  move(pose: Pose, beat: Beat): void;
}

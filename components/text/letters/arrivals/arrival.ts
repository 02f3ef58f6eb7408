import type { Pose, Reach } from '../pose.js';

/** How a letter of a reveal comes to its place. */
export interface Arrival {
  /** In milliseconds. */
  duration: number;
  reach: Reach;
  /** `progress` runs from 0 to 1. */
  move(pose: Pose, progress: number): void;
}

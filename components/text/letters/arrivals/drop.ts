import type { Arrival } from './arrival.js';

/** In em. */
const HEIGHT = 0.6;
const REBOUND = 0.08;
/** The share of the time for which it falls. */
const FALL = 0.6;

/** It falls onto the line, and rebounds once. */
export const drop: Arrival = {
  duration: 280,
  reach: { shift: HEIGHT },
  move(pose, progress) {
    if (progress < FALL) {
      const fallen = progress / FALL;
      pose.y -= HEIGHT * (1 - fallen ** 2);
      pose.opacity *= Math.min(1, 1.5 * fallen);
    } else {
      const flown = (progress - FALL) / (1 - FALL);
      pose.y -= REBOUND * 4 * flown * (1 - flown);
    }
  },
};

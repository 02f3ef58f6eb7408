import type { Arrival } from './arrival.js';

/** In em. */
const DEPTH = 0.5;

/** It floats up into the line as it fades in. */
export const rise: Arrival = {
  duration: 300,
  reach: { shift: DEPTH },
  move(pose, progress) {
    pose.y += DEPTH * (1 - progress) ** 2;
    pose.opacity *= progress * (2 - progress);
  },
};

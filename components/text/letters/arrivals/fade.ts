import type { Arrival } from './arrival.js';

export const fade: Arrival = {
  duration: 240,
  reach: {},
  move(pose, progress) {
    pose.opacity *= progress * (2 - progress);
  },
};

import type { Arrival } from './arrival.js';

/** Of the easing `easeOutBack`. This much peaks at a scale of 1.18. */
const OVERSHOOT = 2.4;

/** It grows from nothing, to a little too large, and settles. */
export const pop: Arrival = {
  duration: 220,
  reach: { spread: 0.18 },
  move(pose, progress) {
    const left = 1 - progress;
    const scale = 1 + OVERSHOOT * left ** 2 - (OVERSHOOT + 1) * left ** 3;
    pose.scaleX *= scale;
    pose.scaleY *= scale;
  },
};

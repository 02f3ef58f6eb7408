import type { Motion } from './motion.js';

/** The hues run along the text, in place of its colour. */
export const rainbow: Motion = {
  period: 2,
  stagger: 0.08,
  reach: {},
  move(pose, { phase, strength }) {
    // Backwards, so that the text reads from red to violet.
    pose.hue = 1 - phase;
    pose.tint = Math.min(strength, 1);
  },
};

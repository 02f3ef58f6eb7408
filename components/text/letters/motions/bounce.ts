import type { Motion } from './motion.js';

/** In em. */
const HEIGHT = 0.3;
/** From a letter's pivot down to its baseline, in em. */
const FOOT = 0.35;
const SQUASH = 0.16;
/** Shares of a cycle. For the rest of it the letter stands. */
const FLIGHT = 0.36;
const LANDING = 0.14;

/** Each letter hops in its turn, and gives a little as it lands. */
export const bounce: Motion = {
  period: 1.2,
  stagger: 0.06,
  reach: { shift: HEIGHT, spread: SQUASH },
  move(pose, { phase, strength }) {
    if (phase < FLIGHT) {
      const flown = phase / FLIGHT;
      pose.y -= HEIGHT * strength * 4 * flown * (1 - flown);
    } else if (phase < FLIGHT + LANDING) {
      const depth = Math.min(SQUASH * strength, 0.5);
      const squash = depth * Math.sin((Math.PI * (phase - FLIGHT)) / LANDING);
      pose.scaleX *= 1 + squash;
      pose.scaleY *= 1 - squash;
      pose.y += FOOT * squash;
    }
  },
};

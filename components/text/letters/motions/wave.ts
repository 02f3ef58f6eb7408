import { type Motion, TURN } from './motion.js';

/** In em. */
const HEIGHT = 0.14;

/** A swell runs along the text. */
export const wave: Motion = {
  period: 1.2,
  stagger: 0.1,
  reach: { shift: HEIGHT },
  move(pose, { phase, strength }) {
    pose.y -= HEIGHT * strength * Math.sin(TURN * phase);
  },
};

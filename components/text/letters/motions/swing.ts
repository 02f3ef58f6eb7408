import { type Motion, TURN } from './motion.js';

/** In radians. */
const ANGLE = 0.2;

/** Letters rock from side to side. */
export const swing: Motion = {
  period: 1.4,
  stagger: 0.08,
  reach: { spread: ANGLE },
  move(pose, { phase, strength }) {
    pose.angle += ANGLE * strength * Math.sin(TURN * phase);
  },
};

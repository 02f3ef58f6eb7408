import { type Motion, TURN } from './motion.js';

const DEPTH = 0.14;

/** Letters swell and shrink. */
export const pulse: Motion = {
  period: 1,
  stagger: 0.08,
  reach: { spread: DEPTH },
  move(pose, { phase, strength }) {
    const scale = Math.max(0, 1 + DEPTH * strength * Math.sin(TURN * phase));
    pose.scaleX *= scale;
    pose.scaleY *= scale;
  },
};

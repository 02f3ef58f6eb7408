import type { Motion } from './motion.js';

/** In em. Sideways it is less, so that words hold together. */
const ACROSS = 0.04;
const DOWN = 0.07;
const JOLTS_A_CYCLE = 20;

/** From -1 to 1, and the same for the same seed. */
function noise(seed: number): number {
  const scrambled = Math.sin(seed) * 43758.5453;
  return 2 * (scrambled - Math.floor(scrambled)) - 1;
}

/** Letters jump about their places. Without a stagger, all jump the same way. */
export const shake: Motion = {
  period: 1,
  stagger: 0.1,
  reach: { shift: DOWN },
  move(pose, { cycles, lag, strength }) {
    const seed = Math.floor(cycles * JOLTS_A_CYCLE) * 12.9898 + lag * 782.33;
    pose.x += ACROSS * strength * noise(seed + 1);
    pose.y += DOWN * strength * noise(seed + 2);
  },
};

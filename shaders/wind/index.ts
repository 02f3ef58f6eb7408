import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { NOISE_PERIOD, phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './wind.glsl';

/** From the anchored side to the free one. */
const AWAY: Record<string, number[]> = {
  bottom: [0, -1],
  top: [0, 1],
  left: [1, 0],
  right: [-1, 0],
};

export default effect({
  name: 'wind',
  description: 'Sways in gusts with one side held fast: grass, trees and banners.',
  parameters: {
    // Below 0, it blows the other way.
    strength: { type: 'number', default: 0.12, min: -0.5, max: 0.5 },
    speed: SPEED,
    anchor: { type: 'keyword', default: 'bottom', options: Object.keys(AWAY) },
    seed: SEED,
    edge: EDGE,
  },
  animated: true,
  glsl,
  libs: [noise],
  idle: ({ strength }) => !strength,
  uniforms: ({ speed, anchor }, stage) => ({
    aspect: aspect(stage),
    away: AWAY[anchor],
    drift: phase(stage, speed, NOISE_PERIOD),
  }),
  grow: ({ strength, edge, amount }, stage) =>
    edge === 'fade' ? Math.abs(strength) * amount * side(stage) : undefined,
});

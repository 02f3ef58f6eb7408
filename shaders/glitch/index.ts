import { effect } from '../lib/effect.js';
import { bounds } from '../lib/frame.js';
import fringes from '../lib/fringes.glsl';
import { phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import split from '../lib/split.glsl';
import { darkText } from '../lib/text-tone.js';
import glsl from './glitch.glsl';

export default effect({
  name: 'glitch',
  description: 'A broken signal: slices jump sideways and their colours come apart.',
  parameters: {
    strength: { type: 'number', default: 0.08, min: 0, max: 0.5 },
    slices: { type: 'number', default: 12, min: 2, max: 64, integer: true },
    speed: SPEED,
    seed: SEED,
  },
  glsl,
  libs: [noise, split, fringes],
  animated: true,
  // Six changes a second are at most three flashes.
  uniforms: ({ speed }, stage) => ({
    tick: Math.floor(phase(stage, speed * 6, 256)),
    bounds: bounds(stage),
    dark: darkText(stage),
  }),
  grow({ strength, amount }, { frame, density }) {
    const reach = (strength * amount * frame.width) / density;
    return [0, reach, 0, reach];
  },
  idle: ({ strength }) => !strength,
});

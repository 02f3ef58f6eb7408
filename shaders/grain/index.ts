import { effect } from '../lib/effect.js';
import { phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './grain.glsl';

export default effect({
  name: 'grain',
  description: 'Film grain, strongest in the middle tones.',
  parameters: {
    strength: { type: 'number', default: 0.2, min: 0, max: 1 },
    size: { type: 'length', default: 1, min: 0.5, max: 8 },
    speed: SPEED,
    seed: SEED,
  },
  glsl,
  libs: [noise],
  animated: true,
  uniforms: ({ speed }, stage) => ({ tick: Math.floor(phase(stage, speed * 24, 256)) }),
  idle: ({ strength }) => !strength,
});

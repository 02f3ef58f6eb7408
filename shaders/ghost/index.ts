import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { NOISE_PERIOD, phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './ghost.glsl';

export default effect({
  name: 'ghost',
  description: 'A pale spirit that you can see through, trailing off in wisps below.',
  parameters: {
    color: { type: 'color', default: '#78dcf0' },
    opacity: { type: 'number', default: 0.85, min: 0.1, max: 1, limits: [0, 1] },
    // How much it wavers.
    strength: { type: 'number', default: 0.08, min: 0, max: 0.3 },
    speed: SPEED,
    seed: SEED,
  },
  animated: true,
  glsl,
  libs: [noise],
  uniforms: ({ speed }, stage) => ({
    aspect: aspect(stage),
    drift: phase(stage, speed * 0.8, NOISE_PERIOD),
  }),
  grow: ({ strength, amount }, stage) => strength * amount * side(stage),
});

import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { phase, SEED, SPEED, TURN } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './foil.glsl';

export default effect({
  name: 'foil',
  description:
    'The rainbow sheen and glitter of a rare card, which shift with the angle of the light.',
  parameters: {
    angle: {
      type: 'angle',
      default: 0,
      min: -Math.PI,
      max: Math.PI,
      // The slope of the tilt in foil.glsl, so that the glare moves with the pointer.
      atPointer: (x, y) => 5 * (x - 0.5) + 3.5 * (y - 0.5),
    },
    strength: { type: 'number', default: 0.65, min: 0, max: 1 },
    size: { type: 'number', default: 0.8, min: 0.1, max: 3 },
    glitter: { type: 'number', default: 0.5, min: 0, max: 1 },
    speed: SPEED,
    seed: SEED,
  },
  animated: true,
  glsl,
  libs: [noise],
  uniforms: ({ angle, speed }, stage) => ({
    aspect: aspect(stage),
    angle: angle + phase(stage, speed * 0.7, TURN),
    flakes: Math.sqrt(side(stage)),
  }),
});

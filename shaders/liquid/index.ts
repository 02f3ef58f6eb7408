import { effect } from '../lib/effect.js';
import { aspect, bounds } from '../lib/frame.js';
import { NOISE_PERIOD, phase, SEED, SPEED, TURN } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './liquid.glsl';

/** The height of the waves at strength 1, as a share of the frame's. */
const SWELL = 0.07;

export default effect({
  name: 'liquid',
  description: 'Fills the shape to a level with a liquid that sloshes and bubbles: a health orb.',
  parameters: {
    level: { type: 'number', default: 0.6, min: 0, max: 1 },
    color: { type: 'color', default: '#1592ff' },
    // Of the waves.
    strength: { type: 'number', default: 0.5, min: 0, max: 1 },
    bubbles: { type: 'number', default: 0.5, min: 0, max: 1 },
    speed: SPEED,
    seed: SEED,
  },
  animated: true,
  glsl,
  libs: [noise],
  idle: ({ level }) => !level,
  uniforms({ level, strength, bubbles, speed, seed }, stage) {
    // The waves die down toward empty and full, so that neither spills.
    const swell = Math.min(strength * SWELL, level / 2, (1 - level) / 2);
    return {
      aspect: aspect(stage),
      swell,
      slosh: phase(stage, swell && speed, TURN) + seed,
      rise: phase(stage, bubbles && speed, NOISE_PERIOD),
      // An earlier effect's overhang fills too, at the very end.
      surface: level < 1 ? 1 - level : bounds(stage)[1],
      crisp: stage.pixelated,
    };
  },
});

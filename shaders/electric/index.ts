import { distanceField, fieldShader } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import { side } from '../lib/frame.js';
import { NOISE_PERIOD, phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import { THRESHOLD } from '../lib/shape.js';
import glsl from './electric.glsl';

const ELECTRIC = fieldShader(glsl, [noise]);

/** An arc and its halo end within this many of its jags from the outline. */
const REACH_IN_JAGS = 3;
/** The least jag, in lengths. Anything finer falls between the pixels of pixel art. */
const LEAST_JAG = 1.5;

export default effect({
  name: 'electric',
  description: 'Charged: arcs of lightning crawl along the outline.',
  parameters: {
    color: { type: 'color', default: '#2e8bff' },
    // How far the arcs stray.
    size: { type: 'number', default: 0.08, min: 0.02, max: 0.2 },
    // How much of the outline they cover.
    strength: { type: 'number', default: 0.5, min: 0, max: 1 },
    speed: SPEED,
    seed: SEED,
    threshold: THRESHOLD,
  },
  animated: true,
  draw(stage, { size, strength, speed, threshold }) {
    if (!strength) return stage.input;
    const jag = Math.max(size * side(stage), LEAST_JAG);
    const reach = REACH_IN_JAGS * jag;
    return stage.pass(
      ELECTRIC,
      {
        ...stage.uniforms,
        // A pixel at the very reach looks one more jag away.
        ...distanceField(stage, reach + jag, { threshold }),
        jag,
        halo: reach,
        drift: phase(stage, speed, NOISE_PERIOD),
        crisp: stage.pixelated,
      },
      { rect: stage.grown(reach), clear: true },
    );
  },
});

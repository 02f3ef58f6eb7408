import { shader } from '../lib/shader.js';
import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { NOISE_PERIOD, phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import { padded } from '../lib/rect.js';
import { cover } from '../lib/shape.js';
import glsl from './burning.glsl';
import heatGlsl from './heat.glsl';

const HEAT = shader(heatGlsl, { data: true });
const FLAMES = shader(glsl, { libs: [noise] });

export default effect({
  name: 'burning',
  description: 'On fire: flames rise from the shape and lick over it.',
  parameters: {
    color: { type: 'color', default: '#ff6a14' },
    // The height of the flames.
    size: { type: 'number', default: 0.35, min: 0.05, max: 1 },
    // How much of the art they cover.
    strength: { type: 'number', default: 0.5, min: 0, max: 1 },
    speed: SPEED,
    seed: SEED,
  },
  animated: true,
  draw(stage, { size, speed, amount }) {
    const height = size * side(stage) * amount;
    const rect = stage.grown(1.3 * height, 0.5 * height, 0.4 * height, 0.5 * height);
    const unit = aspect(stage).map((sides) => (size * amount) / sides);
    // The heat is small and does not move, so a frame costs one pass.
    const step = Math.max(1, Math.floor((size * side(stage) * stage.density) / 16));
    const heat = stage.pass(
      HEAT,
      { unit },
      { rect: padded(rect, 0, 0, step), step, clear: true, keep: true },
    );
    const rise = phase(stage, speed * 2, NOISE_PERIOD);
    return stage.pass(
      FLAMES,
      { ...stage.uniforms, aspect: aspect(stage), heat, cover: cover(stage), unit, rise },
      { rect, clear: true },
    );
  },
});

import { effect } from '../lib/effect.js';
import { side } from '../lib/frame.js';
import { NOISE_PERIOD, phase, SEED, SPEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './hologram.glsl';

export default effect({
  name: 'hologram',
  description: 'A projection in light, with scan lines, bright contours and an unsteady signal.',
  parameters: {
    color: { type: 'color', default: '#1fb6ff' },
    // From one scan line to the next.
    size: { type: 'length', default: 3, min: 2, max: 16 },
    // How far the signal slips.
    strength: { type: 'number', default: 0.04, min: 0, max: 0.2 },
    speed: SPEED,
    seed: SEED,
  },
  animated: true,
  glsl,
  libs: [noise],
  uniforms: ({ speed, size }, stage) => ({
    size: Math.max(size, 2),
    // In pixel art nearly every pixel is on a contour.
    rim: stage.pixelated ? 0.2 : 0.9,
    drift: phase(stage, speed, NOISE_PERIOD),
  }),
  grow({ strength, amount }, stage) {
    const reach = strength * amount * side(stage);
    return [0, reach, 0, reach];
  },
});

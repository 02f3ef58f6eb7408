import { effect } from '../lib/effect.js';
import { bounds, CENTER } from '../lib/frame.js';
import { phase, SPEED } from '../lib/motion.js';
import glsl from './ripple.glsl';

export default effect({
  name: 'ripple',
  description: 'Water: rings spread from a point and refract the picture.',
  parameters: {
    amplitude: { type: 'length', default: 3, min: 0, max: 16 },
    wavelength: { type: 'length', default: 24, min: 2, max: 128 },
    speed: SPEED,
    x: CENTER,
    y: CENTER,
  },
  animated: true,
  glsl,
  idle: ({ amplitude }) => !amplitude,
  uniforms: ({ speed }, stage) => ({ phase: phase(stage, speed), bounds: bounds(stage) }),
});

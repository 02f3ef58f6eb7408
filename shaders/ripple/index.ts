import { effect } from '../lib/effect.js';
import { CENTER } from '../lib/frame.js';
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
  uniforms({ speed }, stage) {
    const {
      input: { x, y, width, height },
      frame,
    } = stage;
    return {
      phase: phase(stage, speed),
      bounds: [
        x / frame.width,
        y / frame.height,
        (x + width) / frame.width,
        (y + height) / frame.height,
      ],
    };
  },
});

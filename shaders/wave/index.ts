import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { phase, SPEED, TURN } from '../lib/motion.js';
import glsl from './wave.glsl';

export default effect({
  name: 'wave',
  description: 'Waves run across the picture, as across a flag.',
  parameters: {
    amplitude: { type: 'length', default: 3, min: 0, max: 32 },
    wavelength: { type: 'length', default: 64, min: 8, max: 512, limits: [2, Infinity] },
    speed: SPEED,
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    edge: EDGE,
  },
  animated: true,
  glsl,
  idle: ({ amplitude }) => !amplitude,
  uniforms: ({ speed }, stage) => ({ phase: phase(stage, speed * 4, TURN) }),
  grow: ({ amplitude, edge, amount }) => (edge === 'fade' ? amplitude * amount : undefined),
});

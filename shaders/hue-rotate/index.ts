import { effect } from '../lib/effect.js';
import { direction } from '../lib/frame.js';
import glsl from './hue-rotate.glsl';

export default effect({
  name: 'hue-rotate',
  description: 'Turns every colour around the colour wheel, as in CSS.',
  parameters: {
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
  },
  glsl,
  ownAmount: true,
  uniforms: ({ angle, amount }) => ({ turn: direction(angle * amount) }),
});

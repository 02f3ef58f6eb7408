import { effect } from '../lib/effect.js';
import glsl from './rgb-split.glsl';

export default effect({
  name: 'rgb-split',
  description: 'Moves red one way and blue the other, as a cheap lens or a worn tape does.',
  parameters: {
    width: { type: 'length', default: 1.4, min: 0, max: 32 },
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    shape: { type: 'keyword', default: 'linear', options: ['linear', 'radial'] },
  },
  glsl,
  grow: ({ width, shape, amount }) => width * amount * (shape === 'radial' ? 1.5 : 1),
  idle: ({ width }) => !width,
});

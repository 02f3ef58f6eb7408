import { effect } from '../lib/effect.js';
import { bounds } from '../lib/frame.js';
import fringes from '../lib/fringes.glsl';
import split from '../lib/split.glsl';
import { darkText } from '../lib/text-tone.js';
import glsl from './rgb-split.glsl';

export default effect({
  name: 'rgb-split',
  description: 'Moves red one way and blue the other, as a cheap lens or a worn tape does.',
  parameters: {
    width: { type: 'length', default: 1.4, min: 0, max: 32 },
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    shape: { type: 'keyword', default: 'linear', options: ['linear', 'radial'] },
    // `auto` keeps the edges of a photo solid, and lets the colours leave a cut-out.
    edge: { type: 'keyword', default: 'auto', options: ['auto', 'fade', 'clamp'], named: true },
  },
  glsl,
  libs: [split, fringes],
  uniforms: (_, stage) => ({ bounds: bounds(stage), dark: darkText(stage) }),
  grow({ width, shape, edge, amount }) {
    if (edge === 'clamp') return undefined;
    return width * amount * (shape === 'radial' ? 1.5 : 1);
  },
  idle: ({ width }) => !width,
});

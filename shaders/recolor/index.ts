import { effect } from '../lib/effect.js';
import glsl from './recolor.glsl';

export default effect({
  name: 'recolor',
  description:
    'Paints the art in a team colour and keeps its shading: all of it, or where a mask is bright.',
  parameters: {
    color: { type: 'color', default: '#e03a3a' },
    mask: { type: 'image', default: '', data: 'premultiplied' },
    // The brightness in the art that becomes exactly the colour.
    midtone: { type: 'number', default: 0.6, min: 0.05, max: 1 },
  },
  glsl,
  uniforms: ({ mask }) => ({ whole: !mask }),
});

import { effect } from '../lib/effect.js';
import glsl from './flash.glsl';

export default effect({
  name: 'flash',
  description: 'Fills the shape with one colour: a hit, when played once.',
  parameters: {
    color: { type: 'color', default: 'white' },
  },
  glsl,
});

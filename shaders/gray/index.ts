import { effect } from '../lib/effect.js';
import glsl from './gray.glsl';

export default effect({
  name: 'gray',
  description: 'Drains the colour and dims a little: the disabled look.',
  glsl,
});

import { effect } from '../lib/effect.js';
import glsl from './poison.glsl';

export default effect({
  name: 'poison',
  description: 'A sickly green cast.',
  glsl,
});

import { effect } from '../lib/effect.js';
import glsl from './freeze.glsl';

export default effect({
  name: 'freeze',
  description: 'A cold blue cast.',
  glsl,
});

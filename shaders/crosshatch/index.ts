import { effect } from '../lib/effect.js';
import noise from '../lib/noise.glsl';
import glsl from './crosshatch.glsl';

export default effect({
  name: 'crosshatch',
  description: 'A pen drawing: the darker the picture, the more strokes cross.',
  parameters: {
    size: { type: 'length', default: 5, min: 2, max: 24 },
    angle: { type: 'angle', default: Math.PI / 4, min: -Math.PI, max: Math.PI },
    color: { type: 'color', default: '#1d1a33' },
    background: { type: 'color', default: '#fbf3e0' },
  },
  glsl,
  libs: [noise],
});

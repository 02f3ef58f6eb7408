import { effect } from '../lib/effect.js';
import { aspect, CENTER } from '../lib/frame.js';
import map from '../lib/map.glsl';
import glsl from './light.glsl';

export default effect({
  name: 'light',
  description: 'A point of light in the dusk. With a normal map, it picks out the relief.',
  parameters: {
    x: { ...CENTER, default: 0.35 },
    y: { ...CENTER, default: 0.3 },
    color: { type: 'color', default: '#ffe2b0' },
    radius: { type: 'number', default: 1, min: 0.05, max: 3, open: true },
    strength: { type: 'number', default: 1.05, min: 0, max: 4, open: true },
    ambient: { type: 'color', default: '#4a5270' },
    // Green is up, as in OpenGL.
    normal: { type: 'image', default: '', data: 'straight' },
    // Of the light above the picture.
    height: { type: 'number', default: 0.45, min: 0.02, max: 2 },
  },
  glsl,
  libs: [map],
  uniforms: (_, stage) => ({ aspect: aspect(stage) }),
});

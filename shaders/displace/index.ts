import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import map from '../lib/map.glsl';
import glsl from './displace.glsl';

export default effect({
  name: 'displace',
  description:
    'Reads each pixel from where a map points: red across, green down, and mid-gray for no move.',
  parameters: {
    map: { type: 'image', default: '', data: 'straight' },
    // How far a full or an empty channel moves it.
    amplitude: { type: 'length', default: 4, min: -64, max: 64 },
    edge: EDGE,
  },
  glsl,
  libs: [map],
  idle: ({ amplitude }, stage) => !amplitude || !stage.imageSize('map'),
  grow: ({ amplitude, edge, amount }) =>
    edge === 'fade' ? Math.abs(amplitude) * amount : undefined,
});

import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import glsl from './displace.glsl';

export default effect({
  name: 'displace',
  description:
    'Reads each pixel from where a map points: red across, green down, and mid-gray for no move.',
  parameters: {
    map: { type: 'image', default: '' },
    // How far a full or an empty channel moves it.
    amplitude: { type: 'length', default: 4, min: -64, max: 64 },
    edge: EDGE,
  },
  glsl,
  idle: ({ amplitude }, stage) => !amplitude || !stage.imageSize('map'),
  uniforms(_, stage) {
    const [width, height] = stage.imageSize('map')!;
    return { inset: [0.5 / width, 0.5 / height] };
  },
  grow: ({ amplitude, edge, amount }) =>
    edge === 'fade' ? Math.abs(amplitude) * amount : undefined,
});

import blendMode from '../lib/blend-mode.glsl';
import { BLEND_MODE } from '../lib/blend-modes.js';
import { effect } from '../lib/effect.js';
import { direction, side } from '../lib/frame.js';
import { crispZoom, wholePixels } from '../lib/image.js';
import { phase, SPEED } from '../lib/motion.js';
import { shader } from '../lib/shader.js';
import glsl from './texture.glsl';

const TEXTURE = shader(glsl, { libs: [blendMode] });

export default effect({
  name: 'texture',
  description: 'Lays a tiled image into the shape, and scrolls it: lava in a title.',
  parameters: {
    image: { type: 'image', default: '' },
    mode: BLEND_MODE,
    // A tile's height, as a share of the frame's shorter side.
    size: { type: 'number', default: 1, min: 0.05, max: 4, open: true },
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    // Tiles a second, along the image's own axes.
    scroll: { type: 'vector', size: 2, default: '0 0' },
    speed: SPEED,
  },
  animated: true,
  draw(stage, { size, angle, scroll, speed }) {
    const natural = stage.imageSize('image');
    if (!natural) return stage.input;
    const zoom = crispZoom(stage, (size * side(stage) * stage.density) / natural[1]);
    const tile = wholePixels(natural[0] * zoom, natural[1] * zoom);
    const image = stage.image('image', ...tile);
    const { mode, amount } = stage.uniforms;
    // Pixel art moves by whole pixels.
    const shift = tile.map((length, axis) => {
      const tiles = phase(stage, scroll[axis] * speed);
      return stage.pixelated ? Math.round(tiles * length) / length : tiles;
    });
    const texels = [image.width, image.height];
    const crisp = stage.pixelated && zoom >= 1;
    return stage.pass(
      TEXTURE,
      { image, texels, tile, shift, along: direction(angle), mode, crisp, amount },
      { nearest: crisp },
    );
  },
});

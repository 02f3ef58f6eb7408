import { expect } from 'chai';
import '../../entries/index.js';
import { at, picture, soft } from '../support/pixels.js';
import { clear, expectLayer, paint, render } from './layers.js';

describe('white art', () => {
  const shape = soft();
  const white = picture(shape.width, shape.height, (x, y) => Array(4).fill(at(shape, x, y)[3]));

  for (const chain of [
    'blur',
    'blur(12)',
    'bloom',
    'frost',
    'motion-blur',
    'zoom-blur',
    'spin-blur',
    'tilt-shift',
    'sharpen(3)',
    'godrays(white)',
    'convolve(0 -1 0 -1 5 -1 0 -1 0)',
    'outline(3 white)',
    'glow(white)',
    'glow(white inner)',
    'drop-shadow(2 2 3 white)',
  ]) {
    it(`has no dark rim under ${chain}`, async () => {
      const layer = await render(white, chain, { paused: '' });
      expect(clear(layer, 20, 18)[3]).to.be.above(0.3);
      expectLayer(
        layer,
        paint(layer, (x, y) => Array(4).fill(clear(layer, x, y)[3])),
        1,
      );
    });
  }
});

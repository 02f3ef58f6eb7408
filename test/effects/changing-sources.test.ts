import { expect } from 'chai';
import { isFirefox, isWebKit } from '../support/browser.js';
import '../../entries/index.js';
import { sprite } from '../support/page.js';
import { picture } from '../support/pixels.js';
import { count } from '../support/spy.js';
import { clamp, clear, expectLayer, paint, render } from './layers.js';

const outside = (x: number, y: number) => Math.hypot(x - 30.8, y - 27.1) - 17.4;
const DISC = picture(64, 56, (x, y) => Array(4).fill(clamp(0.5 - outside(x, y))));

/** The draws and the pixels drawn for one change of the picture that `effect` is given. */
async function costOfChange(effect: string) {
  const element = sprite({ src: DISC.url, effect: `hue ${effect}`, width: 256 });
  await element.rendered();
  const { prototype } = WebGL2RenderingContext;
  const { viewport } = prototype;
  let pixels = 0;
  prototype.viewport = function (x, y, width, height) {
    pixels += width * height;
    viewport.call(this, x, y, width, height);
  };
  try {
    element.setAttribute('hue-adjust', 1);
    const { draws } = await count(() => element.rendered());
    return { draws, pixels };
  } finally {
    prototype.viewport = viewport;
  }
}

describe('a thin outline', () => {
  it('adds two draws to a picture that changes', async () => {
    for (const effect of ['outline(2)', 'outline(6)', 'outline(3 inside)', 'outline(8 center)']) {
      expect((await costOfChange(effect)).draws, effect).to.equal(3);
    }
  });

  it('does not jump where it becomes a wide one', async () => {
    for (const position of ['outside', 'inside']) {
      const [thin, wide] = await Promise.all(
        [6, 6.001].map((width) => render(DISC, `outline(${width} red ${position})`)),
      );
      // A fifth of a pixel.
      expectLayer(thin, wide, 51);
    }
  });

  it('finds the contour within a soft edge, at any threshold', async () => {
    const SOFTNESS = 8;
    const haze = picture(64, 56, (x, y) => [0, 0, 0, clamp(0.5 - outside(x, y) / SOFTNESS)]);
    for (const threshold of [0.2, 0.8]) {
      const layer = await render(haze, `outline(3 red, threshold: ${threshold})`);
      const contour = (0.5 - threshold) * SOFTNESS;
      const expected = paint(layer, (x, y) => {
        const alpha = clear({ ...layer, ...haze, left: 0, top: 0 }, x, y)[3];
        const ink = clamp(3.5 + contour - outside(x, y)) * (1 - alpha);
        return [ink, 0, 0, alpha + ink];
      });
      expectLayer(layer, expected, 51);
    }
  });
});

describe('a wide glow', () => {
  it('draws fewer pixels for a change than a narrow one', async () => {
    const narrow = await costOfChange('glow(10)');
    const wide = await costOfChange('glow(30)');
    expect(wide.pixels).to.be.below(narrow.pixels);
  });

  it('does not jump where its field becomes coarser', async () => {
    // The field's reach doubles where 1.4 × radius + 2 passes a power of two.
    for (const radius of [30 / 1.4, 62 / 1.4]) {
      const [fine, coarse] = await Promise.all(
        [-0.001, 0.001].map((more) => render(DISC, `glow(${radius + more} red)`)),
      );
      // Mesa filters in 8 bits, which puts the coarsest field's distances off by half a pixel.
      expectLayer(coarse, fine, isFirefox || isWebKit ? 10 : 6);
    }
  });
});

// Differs by browser: each snaps to device pixels and reports zoom in its own way.
import { expect } from 'chai';
import '../../entries/index.js';
import { isWebKit, itWithDensity, screenshot, withDensity } from '../support/browser.js';
import {
  canvasOf,
  pixelSizeOf,
  drawn,
  frames,
  mount,
  showing,
  sprite,
  until,
} from '../support/page.js';
import { at, crop, expectPixels, fromFunction, opaque, picture, solid } from '../support/pixels.js';

describe('density', () => {
  for (const density of [1.1, 1.25, 2, 3]) {
    itWithDensity(`is followed from 1 to ${density}, with lengths unchanged`, async () => {
      const element = sprite({
        src: solid([1, 1, 1, 1], 40, 40).url,
        effect: 'drop-shadow(20 0 0)',
      });
      await until(() => canvasOf(element));
      const before = pixelSizeOf(element).height;
      await withDensity(density, async () => {
        await until(() => pixelSizeOf(element).height !== before);
        const { width, height } = await drawn(element);
        expect([width, height]).to.eql([Math.round(60 * density), Math.round(40 * density)]);
      });
    });
  }

  for (const zoom of [1.1, 1.25, 2]) {
    it(`puts each drawn pixel on one of the screen's, at zoom ${zoom} and a fractional offset`, async () => {
      const page = mount();
      page.style.cssText = `position:fixed;left:20.3px;top:20.6px;zoom:${zoom}`;
      for (const effect of ['stripes(1)', 'stripes(1) drop-shadow(-5 -5 0 transparent)']) {
        const element = sprite({ src: opaque(37, 29).url, effect, style: 'display:block' }, page);
        await until(() => canvasOf(element));
        await frames(2);
        const own = showing(element);
        const box = canvasOf(element).getBoundingClientRect();
        // WebKit divides a rectangle by the zoom.
        const [x, y] = [box.x, box.y].map((length) => length * (isWebKit ? zoom : 1));
        expectPixels(
          crop(await screenshot(), Math.round(x), Math.round(y), own.width, own.height),
          own,
          1,
          (i, j) => at(own, i, j)[3] < 1,
        );
        element.remove();
      }
    });
  }
});

describe('pixel art', () => {
  const tiny = picture(4, 3, (x, y) => [x / 3, y / 2, (x + y) % 2, 1]);

  it('runs the chain on its own grid, and scale multiplies its size', async () => {
    const element = sprite({
      src: tiny.url,
      pixelated: '',
      scale: 8,
      effect: 'drop-shadow(1 0 0 red)',
    });
    expectPixels(
      await drawn(element),
      fromFunction(5, 3, (x, y) => (x < 4 ? at(tiny, x, y) : [1, 0, 0, 1])),
    );
    expect([element.offsetWidth, element.offsetHeight]).to.eql([32, 24]);
    const canvas = canvasOf(element);
    expect(canvas.getBoundingClientRect().width / canvas.width).to.equal(8);
    expect(getComputedStyle(canvas).imageRendering).to.equal('pixelated');
  });

  it('is enlarged without smoothing', async () => {
    await sprite({
      src: tiny.url,
      pixelated: '',
      width: 20,
      style: 'position:fixed;left:0;top:0',
    }).rendered();
    expectPixels(
      crop(await screenshot(), 0, 0, 20, 15),
      fromFunction(20, 15, (x, y) => at(tiny, Math.floor(x / 5), Math.floor(y / 5))),
    );
  });
});

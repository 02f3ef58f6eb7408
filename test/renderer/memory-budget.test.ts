// Differs by browser: each tells at other times of what is near the viewport.
import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import { configure, stats } from '../../entries/index.js';
import { renderer } from '../../renderer/display/renderer.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { canvasOf, pixelSizeOf, draw, drawn, mount, sprite, until } from '../support/page.js';
import { bytesAt, expectPixels, opaque, solid } from '../support/pixels.js';

const MB = 2 ** 20;
const art = opaque();
const all = (elements) => Promise.all(elements.map((element) => element.rendered()));

afterEach(() => configure({ memoryBudget: 256 * MB, maxPixelRatio: 3 }));

describe('configure()', () => {
  it('keeps textures within the budget, and the pixels right', async () => {
    configure({ memoryBudget: MB });
    const page = mount();
    const elements = Array.from({ length: 12 }, (_, i) =>
      sprite(
        { src: solid([i / 15, 0, 0, 1], 200, 200).url, width: 120, effect: 'blur(2) invert' },
        page,
      ),
    );
    for (const amount of [1, 0]) {
      for (const element of elements) element.setAttribute('invert-amount', amount);
      await all(elements);
      expect(stats().bytes).to.be.within(1, MB);
      await Promise.all(
        elements.map((element, i) => shows(element, [amount ? 255 - i * 17 : i * 17])),
      );
    }
  });

  it('frees at once what a lower budget does not allow', async () => {
    await sprite({ src: solid([1, 1, 1, 1], 600, 600).url }).rendered();
    expect(stats().bytes).to.be.above(MB);
    configure({ memoryBudget: MB });
    expect(stats().bytes).to.be.at.most(MB);
  });

  itWithDensity('bounds the density', () =>
    withDensity(3, async () => {
      const element = sprite({ src: art.url });
      expect((await drawn(element)).width).to.equal(art.width * 3);
      configure({ maxPixelRatio: 2 });
      await until(() => pixelSizeOf(element).width === art.width * 2);
    }),
  );

  it('refuses a bad option, and then changes nothing', async () => {
    expect(() => configure({ maxPixelRatio: 0.5, budget: 1 })).to.throw('has no option "budget"');
    for (const memoryBudget of [0, -1, NaN, '64'])
      expect(() => configure({ memoryBudget })).to.throw('a number above 0');
    expectPixels(await draw({ src: art.url }), art);
  });
});

describe('under a large budget', () => {
  const src = solid([1, 0, 0, 1]).url;
  const CYAN = [0, 255, 255, 255];

  it("no picture is planned above iOS's limit on a canvas's area", () => {
    configure({ memoryBudget: 2 ** 30 });
    expect(renderer().gpu.limits.maxArea).to.be.at.most(4096 * 4096);
  });

  it('a drawing buffer that is smaller than asked for blanks nothing, and frames stop', async () => {
    const { prototype } = WebGL2RenderingContext;
    const real = Object.getOwnPropertyDescriptor(prototype, 'drawingBufferWidth');
    // A browser does this from about 6,000 pixels square, which would take a test too long.
    Object.defineProperty(prototype, 'drawingBufferWidth', {
      get() {
        return Math.min(real.get.call(this), Math.floor(400 ** 2 / this.drawingBufferHeight));
      },
    });
    try {
      configure({ memoryBudget: 2 ** 30 });
      const page = mount();
      const sizes = [20, 600, 30];
      const elements = sizes.map((width) => sprite({ src, effect: 'invert', width }, page));
      for (const element of elements) await shows(element, CYAN, 0.9, 0.9);
      await quiet();
      const [first, large, last] = elements.map((element) => pixelSizeOf(element).width);
      expect([first, last]).to.eql([20, 30]);
      expect(large).to.be.within(256, 400);
    } finally {
      Object.defineProperty(prototype, 'drawingBufferWidth', real);
      renderer().gpu.reset();
    }
  });
});

it('an element larger than the device allows is drawn scaled down', async () => {
  const element = sprite({
    src: solid([1, 0, 0, 1]).url,
    effect: 'invert',
    width: 40_000,
    height: 100,
  });
  const pixels = await drawn(element);
  expect(pixels.width).to.be.within(2000, 8192);
  expect(bytesAt(pixels, pixels.width - 1, 0)).to.eql([0, 255, 255, 255]);
  expect(canvasOf(element).getBoundingClientRect().width).to.be.closeTo(40_000, 1);
});

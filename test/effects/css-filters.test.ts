import '../../entries/index.js';
import { isFirefox, skip } from '../support/browser.js';
import { opaque, read, soft } from '../support/pixels.js';
import * as cpu from './formulas.js';
import {
  bilinear,
  clear,
  expectChain,
  expectLayer,
  layerOf,
  paint,
  render,
  weigh,
} from './layers.js';

const MARGIN = 12;

/** The browser's own rendering of a CSS filter. */
async function native(source, filter: string) {
  const [width, height] = [source.width + 2 * MARGIN, source.height + 2 * MARGIN];
  const image = new Image();
  image.src = source.url;
  await image.decode();
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  context.filter = filter;
  context.drawImage(image, MARGIN, MARGIN);
  return { ...layerOf(source), ...read(context.canvas), left: MARGIN, top: MARGIN };
}

const shadow = (dx: number, dy: number, radius: number, color: number[]) => (layer) => {
  const blurred = radius ? cpu.blur(radius)(layer) : layer;
  return paint(
    blurred,
    (x, y) => {
      const own = clear(layer, x, y);
      const behind = bilinear(blurred, x - dx * layer.density, y - dy * layer.density, clear)[3];
      return weigh([
        [1, own],
        [behind * (1 - own[3]), color],
      ]);
    },
    MARGIN,
  );
};

describe('the CSS filter functions', () => {
  for (const filter of [
    'brightness(0.4)',
    'brightness(180%)',
    'brightness()',
    'contrast(0.3)',
    'contrast(2)',
    'saturate(0)',
    'saturate(2.2)',
    'grayscale()',
    'grayscale(60%)',
    'grayscale(3)',
    'sepia()',
    'sepia(0.5)',
    'invert()',
    'invert(0.3)',
    'opacity(0.45)',
    'hue-rotate(90deg)',
    'hue-rotate(-0.4turn)',
    'hue-rotate()',
    'drop-shadow(4px -7px red)',
    'drop-shadow(rgb(0 0 255 / 50%) -5px 2px)',
    'sepia(1) hue-rotate(180deg) saturate(1.5)',
    'brightness(2) invert(1)',
    'invert(1) brightness(2)',
    'opacity(0.5) drop-shadow(2px 2px 0 black) invert(1)',
  ]) {
    it(`${filter} matches the browser's own`, async function () {
      if (!('filter' in CanvasRenderingContext2D.prototype))
        skip(this, "this browser's canvas has no filter to compare with");
      // The browser rounds to bytes between the steps of a chain.
      const tolerance = /\) \w+.*\(/.test(filter) ? 4 : 2;
      // On soft edges, Firefox's own filters stray from their formulas by more than that.
      for (const source of isFirefox ? [opaque()] : [opaque(), soft()])
        expectLayer(await render(source, filter), await native(source, filter), tolerance);
    });
  }

  for (const [partial, equal] of [
    ['brightness(3 0.25)', 'brightness(1.5)'],
    ['contrast(0 0.5)', 'contrast(0.5)'],
    ['saturate(3 0.5)', 'saturate(2)'],
    ['grayscale(0.8 0.5)', 'grayscale(0.4)'],
    ['sepia(0.8 0.5)', 'sepia(0.4)'],
    ['invert(0.8 0.5)', 'invert(0.4)'],
    ['opacity(0.2 0.5)', 'opacity(0.6)'],
    ['hue-rotate(180deg 0.5)', 'hue-rotate(90deg)'],
  ]) {
    it(`${partial} is ${equal}`, async () =>
      expectLayer(await render(soft(), partial), await render(soft(), equal), 1));
  }

  for (const [chain, reference, density] of [
    ['drop-shadow(3px 2px)', shadow(3, 2, 0, [0, 0, 0, 1]), 1],
    ['drop-shadow(5 -3 2 red)', shadow(5, -3, 2, [1, 0, 0, 1]), 1],
    ['drop-shadow(-10 0 1 blue)', shadow(-10, 0, 1, [0, 0, 1, 1]), 1],
    ['drop-shadow(1.5 2.25 0 black)', shadow(1.5, 2.25, 0, [0, 0, 0, 1]), 1],
    ['drop-shadow(0 4 10 rgb(0 255 0 / 0.6))', shadow(0, 4, 10, [0, 0.6, 0, 0.6]), 1],
    ['drop-shadow(3 4 2 black 0.5)', shadow(3, 4, 2, [0, 0, 0, 0.5]), 2],
  ]) {
    it(`${chain} is a Gaussian of the alpha, under the picture, at density ${density}`, async () => {
      for (const source of [opaque(38, 30), soft(42, 34)])
        await expectChain(source, chain, [reference], 3, density);
    });
  }
});

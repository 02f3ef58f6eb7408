import { expect } from 'chai';
import '../../entries/index.js';
import { picture } from '../support/pixels.js';
import { clamp, clear, expectLayer, layerOf, render } from './layers.js';

const GLASS = [0, 0, 160 / 255, 160 / 255];
const WHITE = [1, 1, 1, 1];
const NOTHING = [0, 0, 0, 0];
const scaled = (color: number[], share: number) => color.map((channel) => channel * share);

const inPane = (x: number, y: number) => x >= 6 && x < 26 && y >= 6 && y < 26;
const PANE = picture(32, 32, (x, y) => (inPane(x, y) ? GLASS : NOTHING));

const fromCentre = (x: number, y: number) => Math.hypot(x - 23.2, y - 23.7);

/** Each paints opaque red right behind the shape. The widths take both of an outline's methods, and of a glow's. */
const CHAINS = ['outline(4 red)', 'outline(9 red)', 'glow(12 red 4)', 'glow(30 red 4)'];

describe('what is painted behind the shape', () => {
  for (const chain of CHAINS) {
    it(`stays out of a see-through body, up to its very edge: ${chain}`, async () => {
      for (const attributes of [{}, { pixelated: '' }]) {
        const layer = await render(PANE, chain, attributes);
        expectLayer(layer, layerOf(PANE), 1, (x, y) => !inPane(x, y));
        expect(clear(layer, 5, 15)[0], 'beside it').to.be.above(0.95);
      }
    });

    it(`stays out of a bottle with an opaque rim and a highlight: ${chain}`, async () => {
      const bottle = picture(48, 48, (x, y) => {
        if (fromCentre(x, y) > 17) return scaled(WHITE, clamp(20 - fromCentre(x, y)));
        return Math.hypot(x - 18, y - 18) < 3 ? WHITE : GLASS;
      });
      expectLayer(await render(bottle, chain), layerOf(bottle), 1, (x, y) => fromCentre(x, y) > 16);
    });

    it(`leaves no gap at soft edges, nor behind thin strokes: ${chain}`, async () => {
      for (const softness of [1, 4, 12]) {
        const disc = picture(48, 48, (x, y) =>
          scaled(WHITE, clamp(0.5 + (15 - fromCentre(x, y)) / softness)),
        );
        const layer = await render(disc, chain);
        const opaque = layerOf(picture(48, 48, () => WHITE));
        const alphas = { ...layer, data: layer.data.map((_, i) => layer.data[i | 3]) };
        expectLayer(alphas, opaque, 2, (x, y) => fromCentre(x, y) > 16);
      }
      const stroke = picture(16, 16, (x) => scaled(WHITE, x === 7 || x === 8 ? 0.7 : 0));
      expect(clear(await render(stroke, chain), 7, 8)[3]).to.be.above(0.99);
    });
  }

  it('stays out of a see-through body that burns', async () => {
    const layer = await render(PANE, 'burning', { paused: '', time: 300 });
    for (let y = 6; y < 26; y++) expect(clear(layer, 15, y)[3]).to.be.closeTo(GLASS[3], 0.005);
  });

  it('stays out of a see-through body that smokes', async () => {
    const layer = await render(PANE, 'smoke', { paused: '', time: 900 });
    expectLayer(layer, layerOf(PANE), 1, (x, y) => !inPane(x, y));
    expect(clear(layer, 15, 4)[3], 'above it').to.be.above(0.1);
  });

  it('shows through it for a drop shadow, as in CSS', async () => {
    const layer = await render(PANE, 'drop-shadow(1 1 red)');
    expect(clear(layer, 15, 15)[0]).to.be.closeTo(GLASS[3] * (1 - GLASS[3]), 0.01);
  });
});

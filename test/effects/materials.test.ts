import { expect } from 'chai';
import '../../entries/index.js';
import { picture, solid } from '../support/pixels.js';
import { clamp, clear, expectLayer, type Layer, layerOf, paint, render } from './layers.js';

const outside = (x: number, y: number) => Math.hypot(x - 23.5, y - 23.5) - 20;
const disc = (color: (x: number, y: number) => number[]) =>
  picture(48, 48, (x, y) => [...color(x, y), 1].map((c) => c * clamp(0.5 - outside(x, y))));
const GRAY = disc(() => [0.6, 0.6, 0.6]);

const alphas = (layer: Layer) => paint(layer, (x, y) => [0, 0, 0, clear(layer, x, y)[3]]);
const luma = ([r, g, b]: number[]) => 0.3 * r + 0.59 * g + 0.11 * b;
const hueOf = ([r, g, b]: number[]) => Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b);

describe('metal', () => {
  it('keeps the alpha, and takes the colour that it is given', async () => {
    for (const [color, order] of [
      ['gold', [0, 1, 2]],
      ['steelblue', [2, 1, 0]],
    ]) {
      const layer = await render(GRAY, `metal(${color})`);
      expectLayer(alphas(layer), alphas(layerOf(GRAY)), 1);
      for (const y of [12, 24, 36]) {
        const [most, middle, least] = order.map((channel) => clear(layer, 24, y)[channel]);
        expect(middle).to.be.within(least, most);
        expect(most - least).to.be.above(0.1);
      }
    }
  });

  it('is brighter on the edge that faces the light', async () => {
    for (const finish of ['polished', 'satin', 'chrome']) {
      const layer = await render(GRAY, `metal(6 0deg ${finish})`);
      expect(luma(clear(layer, 41, 23)), finish).to.be.above(luma(clear(layer, 6, 23)) + 0.15);
    }
  });

  it('stamps dark lines in, unless its strength is 0', async () => {
    const lined = disc((x) => (Math.abs(x - 24) < 3 ? [0, 0, 0] : [0.6, 0.6, 0.6]));
    const [stamped, plain] = await Promise.all([lined, GRAY].map((art) => render(art, 'metal')));
    expect(luma(clear(stamped, 24, 16))).to.be.below(luma(clear(plain, 24, 16)) - 0.15);
    const flat = 'metal(strength: 0)';
    expectLayer(await render(lined, flat), await render(GRAY, flat), 1);
  });
});

describe('glass', () => {
  it('is clear in the middle, dense at the edge, and nowhere outside the shape', async () => {
    const layer = await render(GRAY, 'glass(opacity: 0.2)');
    expect(clear(layer, 28, 28)[3]).to.be.closeTo(0.2, 0.01);
    for (const x of [4, 43]) expect(clear(layer, x, 23)[3]).to.be.above(0.6);
    expectLayer(layer, layerOf(GRAY), 0, (x, y) => outside(x, y) < 0.5);
  });

  it('bends the art at its edge alone', async () => {
    const rings = disc((x, y) => Array(3).fill(0.5 + 0.5 * Math.sin(outside(x, y))));
    const [straight, bent] = await Promise.all(
      [0, 1].map((strength) => render(rings, `glass(8, opacity: 1, strength: ${strength})`)),
    );
    expectLayer(bent, straight, 1, (x, y) => outside(x, y) > -9);
    expect(() => expectLayer(bent, straight, 20)).to.throw();
  });
});

describe('extrude', () => {
  const BLOCK = solid([1, 1, 1, 1], 6, 5);
  const inBlock = (x: number, y: number) => x >= 0 && x < 6 && y >= 0 && y < 5;

  for (const [angle, dx, dy, steps] of [
    ['0deg', 1, 0, 3],
    ['-90deg', 0, -1, 21],
    ['135deg', -1, 1, 9],
  ]) {
    it(`casts an even shadow on all that the shape passes over, toward ${angle}`, async () => {
      const expected = paint(
        layerOf(BLOCK),
        (x, y) => {
          if (inBlock(x, y)) return [1, 1, 1, 1];
          const swept = [...Array(steps + 1).keys()].some((i) => inBlock(x - i * dx, y - i * dy));
          return swept ? [0.4, 0, 0, 0.4] : [0, 0, 0, 0];
        },
        steps,
      );
      const chain = `extrude(${steps * Math.hypot(dx, dy)} ${angle} #f006 shadow)`;
      expectLayer(await render(BLOCK, chain), expected, 2);
      expectLayer(await render(BLOCK, chain, { pixelated: '' }), expected, 1);
    });
  }

  it('fades steadily to next to nothing', async () => {
    const layer = await render(BLOCK, 'extrude(30 0deg black shadow 1)');
    const row = Array.from({ length: 30 }, (_, i) => clear(layer, 6 + i, 2)[3]);
    expect(row).to.eql([...row].sort((a, b) => b - a));
    expect(row[0]).to.be.above(0.8);
    expect(row.at(-1)).to.be.within(0.005, 0.03);
  });

  it("has opaque sides in the art's own hue, and two flanks that differ", async () => {
    const green = solid([0.1, 0.8, 0.2, 1], 16, 16);
    const layer = await render(green, 'extrude(8 transparent)');
    const [right, below] = [clear(layer, 18, 10), clear(layer, 10, 18)];
    for (const side of [right, below]) {
      expect(side[3]).to.equal(1);
      expect(hueOf(side)).to.be.closeTo(hueOf([0.1, 0.8, 0.2]), 0.05);
    }
    expect(luma(right)).to.be.above(luma(below) + 0.1);
  });

  it('has sides that stand apart from a black face', async () => {
    const layer = await render(solid([0, 0, 0, 1], 16, 16), 'extrude');
    for (const [x, y] of [
      [17, 10],
      [10, 17],
    ])
      expect(luma(clear(layer, x, y))).to.be.above(0.25);
  });

  it('does not show through a see-through body', async () => {
    const pane = solid([0, 0, 0.6, 0.6], 16, 16);
    expectLayer(await render(pane, 'extrude(red)'), layerOf(pane), 1, (x, y) => x > 15 || y > 15);
  });
});

describe('electric', () => {
  it('keeps to the outline, and covers more of it with more strength', async () => {
    const dark = disc(() => [0, 0, 0]);
    const lights = [];
    for (const strength of [0.3, 1]) {
      const layer = await render(dark, `electric(red 0.05 ${strength})`, { paused: '', time: 700 });
      expectLayer(layer, layerOf(dark), 1, (x, y) => Math.abs(outside(x, y)) < 8);
      lights.push(layer.data.filter((value, i) => i % 4 === 0 && value > 0.5).length);
    }
    expect(lights[1]).to.be.above(Math.max(2 * lights[0], 2 * Math.PI * 20));
  });
});

describe('liquid', () => {
  const TANK = solid([0, 0, 0, 1], 40, 50);
  const filled = (layer: Layer) =>
    layer.data.filter((red, i) => i % 4 === 0 && red > 0.2).length / (40 * 50);

  it('fills exactly to its level when calm', async () => {
    for (const level of [0, 0.02, 0.3, 0.98, 1]) {
      const layer = await render(TANK, `liquid(${level} red 0)`, { paused: '' });
      expect(filled(layer), `at ${level}`).to.be.closeTo(level, 0.001);
      expectLayer(layer, layerOf(TANK), 0, (_, y) => y >= Math.round(50 * (1 - level)));
    }
  });

  it('holds about as much as it sloshes, and is full at 1', async () => {
    for (const time of [0, 400, 1300]) {
      const at = (level: number) => render(TANK, `liquid(${level} red 1)`, { paused: '', time });
      expect(filled(await at(0.5))).to.be.closeTo(0.5, 0.05);
      expect(filled(await at(1))).to.equal(1);
    }
  });

  it('keeps the alpha', async () => {
    expectLayer(alphas(await render(GRAY, 'liquid', { paused: '' })), alphas(layerOf(GRAY)), 1);
  });
});

describe('toon', () => {
  it('turns a ramp into so many flat bands, in the hue of the ramp', async () => {
    const ORANGE = [1, 0.5, 0.1];
    const ramp = (color: number[]) =>
      picture(128, 4, (x) => [...color.map((channel) => (channel * (x + 4)) / 138), 1]);
    const grays = await render(ramp([1, 1, 1]), 'toon(4)');
    const row = Array.from({ length: 128 }, (_, x) => clear(grays, x, 2)[0]);
    const steps = row.filter(
      (value, x) => value - row[x - 1] > 0.03 && row[x - 1] - row[x - 2] < 0.03,
    );
    expect(steps).to.have.length(3);

    const oranges = await render(ramp(ORANGE), 'toon(4)');
    for (let x = 32; x < 128; x += 8) {
      expect(hueOf(clear(oranges, x, 2))).to.be.closeTo(hueOf(ORANGE), 0.05);
    }
  });

  it('leaves gold as vivid as it was', async () => {
    const [red, , blue] = clear(await render(solid([1, 0.8, 0.25, 1], 8, 8), 'toon'), 4, 4);
    expect(red - blue).to.be.above(0.55);
  });

  it('inks a thin line on the darker side of an edge, and leaves white white', async () => {
    const halves = picture(32, 8, (x) => (x < 16 ? [0.5, 0.5, 0.5, 1] : [1, 1, 1, 1]));
    const layer = await render(halves, 'toon(color: red)');
    const inked = [...Array(32).keys()].filter((x) => clear(layer, x, 4)[1] < 0.2);
    expect(inked).to.eql([15]);
    expect(clear(layer, 16, 4)[1]).to.be.above(0.95);
    expect(clear(layer, 20, 4)).to.eql([1, 1, 1, 1]);
  });
});

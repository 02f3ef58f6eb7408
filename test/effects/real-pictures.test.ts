import { expect } from 'chai';
import '../../entries/index.js';
import { bytesAt, expectPixels, opaque, picture, read, solid } from '../support/pixels.js';
import { clamped, clear, expectLayer, layerOf, paint, render } from './layers.js';

const swatches = (colors: number[][]) =>
  picture(colors.length, 1, (x) => [...colors[x].map((byte) => byte / 255), 1]);

async function alphasUnder(chain: string, colors: number[][]) {
  const layer = await render(swatches(colors), chain);
  return colors.map((_, x) => Math.round(255 * clear(layer, x, 0)[3]));
}

describe('chroma-key with the dull colour of a real screen', () => {
  const GRAYS = [0, 48, 96, 128, 176, 255].map((byte) => [byte, byte, byte]);
  const SKIN = [224, 172, 140];
  const NAVY = [31, 58, 95];
  const BROWN = [90, 60, 40];

  for (const [key, screen, others] of [
    [
      '#00b140',
      [
        [0, 177, 64],
        [0, 120, 43],
        [45, 190, 95],
        [0, 255, 0],
      ],
      [NAVY, [0, 0, 128]],
    ],
    [
      '#3f9b55',
      [
        [63, 155, 85],
        [50, 124, 68],
      ],
      [NAVY],
    ],
    [
      '#0047bb',
      [
        [0, 71, 187],
        [0, 50, 131],
      ],
      [[40, 110, 50]],
    ],
  ]) {
    it(`removes ${key} in light and shade, and keeps clothes and skin`, async () => {
      const kept = [...GRAYS, SKIN, BROWN, ...others];
      expect(await alphasUnder(`chroma-key(${key})`, [...screen, ...kept])).to.eql([
        ...screen.map(() => 0),
        ...kept.map(() => 255),
      ]);
    });
  }
});

describe('colours that come apart on a photo', () => {
  const GRAY = solid([0.5, 0.5, 0.5, 1], 40, 30);

  for (const args of ['4', '4 40deg', '4 radial', '2.5, edge: clamp']) {
    it(`leave no bar along its edge: rgb-split(${args})`, async () => {
      expectLayer(await render(GRAY, `rgb-split(${args})`), layerOf(GRAY), 1);
    });
  }

  it('still part within it', async () => {
    const photo = layerOf(opaque());
    const expected = paint(photo, (x, y) => [
      clamped(photo, x - 3, y)[0],
      clamped(photo, x, y)[1],
      clamped(photo, x + 3, y)[2],
      1,
    ]);
    expectLayer(await render(opaque(), 'rgb-split(3)'), expected, 1);
  });

  it('still leave a cut-out that touches its frame', async () => {
    const bar = picture(20, 20, (_, y) => Array(4).fill(Number(y > 5 && y < 15)));
    expect(clear(await render(bar, 'rgb-split(3)'), 21, 10)).to.eql([1, 0, 0, 1]);
  });

  it('leave no bar under glitch', async () => {
    const layer = await render(GRAY, 'glitch(0.5)', { paused: '', time: 400 });
    const grays = paint(layer, (x, y) => {
      const alpha = clear(layer, x, y)[3];
      return [alpha / 2, alpha / 2, alpha / 2, alpha];
    });
    expectLayer(layer, grays, 2);
  });
});

describe('a value outside the range that sliders offer', () => {
  const swatch = swatches([[200, 100, 40]]);

  for (const [chain, expected] of [
    ['cel(1)', [0, 0, 0, 255]],
    ['cel(2 0)', [128, 0, 0, 255]],
    ['convolve(1, divisor: 8)', [25, 13, 5, 255]],
    ['convolve(1, divisor: -2, bias: 1)', [155, 205, 235, 255]],
    ['gamma(0.1)', [22, 0, 0, 255]],
    ['ghost(opacity: 0)', [0, 0, 0, 0]],
    ['threshold(0)', [255, 255, 255, 255]],
    ['chroma-key(tolerance: 1)', [0, 0, 0, 0]],
  ]) {
    it(`counts as given: ${chain}`, async () => {
      const layer = await render(swatch, chain, { paused: '' });
      bytesAt(layer, layer.left, layer.top).forEach((byte, i) =>
        expect(byte).to.be.closeTo(expected[i], 1),
      );
    });
  }
});

describe('color-matrix', () => {
  it("matches the browser's feColorMatrix in sRGB", async () => {
    const MATRIX = '0.5 0.5 0 0 0  0 0.3 0 0 0.2  0 0.2 0.6 0 0  0 0 0 1 0';
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(
      `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">
        <filter id="f" color-interpolation-filters="sRGB"><feColorMatrix values="${MATRIX}"/></filter>
        <rect x="-5" y="-5" width="11" height="11" fill="rgb(200,100,40)" filter="url(#f)"/>
      </svg>`,
    )}`;
    await image.decode();
    expectPixels(
      await render(swatches([[200, 100, 40]]), `color-matrix(${MATRIX})`),
      read(image),
      2,
    );
  });
});

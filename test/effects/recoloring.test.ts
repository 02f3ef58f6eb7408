import { expect } from 'chai';
import '../../entries/index.js';
import { draw } from '../support/page.js';
import {
  at,
  crop,
  expectPixels,
  fromFunction,
  picture,
  read,
  solid,
  toCanvas,
} from '../support/pixels.js';
import { expectEffect, mix, repainted, SOFT, url } from './repainting.js';

describe('flash', () => {
  it('fills the shape', () =>
    expectEffect(
      SOFT,
      'flash',
      repainted(SOFT, () => [1, 1, 1]),
    ));

  it("goes part of the way by its amount and its colour's alpha", () =>
    expectEffect(
      SOFT,
      'flash(rgb(255 0 51 / 0.8), 0.5)',
      repainted(SOFT, (rgb) => rgb.map((c, i) => mix(c, [1, 0, 0.2][i], 0.4))),
    ));
});

describe('tint', () => {
  const MODES = { add: 'lighter', normal: 'source-over' };
  for (const mode of [
    'multiply',
    'screen',
    'overlay',
    'hard-light',
    'darken',
    'lighten',
    'difference',
    'add',
    'normal',
    'color',
  ]) {
    it(`blends as a canvas does in mode ${mode}`, async () => {
      const context = new OffscreenCanvas(SOFT.width, SOFT.height).getContext('2d');
      const straight = fromFunction(SOFT.width, SOFT.height, (x, y) =>
        at(SOFT, x, y).map((c, _, pixel) => c / pixel[3] || 0),
      );
      context.putImageData(
        new ImageData(
          Uint8ClampedArray.from(straight.data, (c, i) => (i % 4 === 3 ? 255 : c * 255)),
          SOFT.width,
        ),
        0,
        0,
      );
      Object.assign(context, {
        globalCompositeOperation: MODES[mode] ?? mode,
        fillStyle: '#e0509a',
      }).fillRect(0, 0, 99, 99);
      const expected = repainted(SOFT, (_, x, y) =>
        [...context.getImageData(x, y, 1, 1).data.slice(0, 3)].map((c) => c / 255),
      );
      await expectEffect(SOFT, `tint(#e0509a ${mode})`, expected, 3);
    });
  }
});

describe('palette', () => {
  const hex = (bytes: number[]) =>
    `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  const strip = (colors: number[][]) =>
    picture(colors.length, 2, (x) => [...colors[x].map((byte) => byte / 255), 1]);

  it('swaps 32 colours exactly, even one step apart, and leaves the rest', async () => {
    const from = Array.from({ length: 32 }, (_, i) => [100 + i, 50, 200]);
    const to = from.map((_, i) => [i * 8, 255 - i * 5, (i * i) % 256]);
    const others = [
      [100, 54, 200],
      [0, 0, 0],
    ];
    const effect = `palette(from: ${from.map(hex).join(' ')}, to: ${to.map(hex).join(' ')})`;
    await expectEffect(strip([...from, ...others]), effect, strip([...to, ...others]), 0);
  });

  it('exchanges two colours, without swapping either twice', () =>
    expectEffect(
      strip([
        [255, 0, 0],
        [0, 0, 255],
      ]),
      'palette(red blue, blue red)',
      strip([
        [0, 0, 255],
        [255, 0, 0],
      ]),
      0,
    ));

  it('takes the nearest colour within the tolerance', () =>
    expectEffect(
      strip([
        [20, 0, 0],
        [45, 0, 0],
        [90, 0, 0],
        [95, 0, 0],
      ]),
      'palette(black #400000, lime blue, 0.11)',
      strip([
        [0, 255, 0],
        [0, 0, 255],
        [0, 0, 255],
        [95, 0, 0],
      ]),
      0,
    ));

  it('swaps soft edges at tolerance 0, and can swap to transparency', async () => {
    const fading = (rgb: number[]) =>
      picture(51, 1, (x) => [...rgb, 1].map((channel) => (channel * x) / 50));
    await expectEffect(
      fading([0.8, 0.2, 0.4]),
      'palette(#cc3366, #00ff00, 0)',
      fading([0, 1, 0]),
      1,
    );
    await expectEffect(
      fading([0.8, 0.2, 0.4]),
      'palette(#cc3366, transparent)',
      solid([0, 0, 0, 0], 51, 1),
      0,
    );
  });

  it('leaves a colour that has no partner', async () => {
    const art = strip([
      [255, 0, 0],
      [0, 0, 255],
    ]);
    await expectEffect(
      art,
      'palette(red blue, lime)',
      strip([
        [0, 255, 0],
        [0, 0, 255],
      ]),
      0,
    );
    await expectEffect(art, 'palette(red blue)', art, 0);
  });
});

describe('recolor', () => {
  const TEAM = [0.2, 0.4, 0.8];
  /** Grays from black to white, of which the default midtone of 0.6 is the thirty-first. */
  const RAMP = picture(51, 1, (x) => [x / 50, x / 50, x / 50, 1]);
  const MIDTONE_AT = 30;

  it('keeps shading: shadows are darker shades of the colour, and lights paler ones', async () => {
    const pixels = await draw({ src: RAMP.url, effect: 'recolor(#3366cc)' });
    const rgbAt = (x: number) => at(pixels, x, 0).slice(0, 3);
    const shadows = fromFunction(MIDTONE_AT + 1, 1, (x) => [
      ...TEAM.map((c) => (c * x) / MIDTONE_AT),
      1,
    ]);
    expectPixels(crop(pixels, 0, 0, MIDTONE_AT + 1, 1), shadows, 2);

    // A paler shade lies on the line from the colour to white: each channel has come equally far.
    let before = 0;
    for (let x = MIDTONE_AT + 4; x < RAMP.width; x += 4) {
      const [paleness, ...others] = rgbAt(x).map((c, i) => (c - TEAM[i]) / (1 - TEAM[i]));
      for (const other of others) expect(other, `at ${x}`).to.be.closeTo(paleness, 0.015);
      expect(paleness, `at ${x}`).to.be.within(before + 0.05, 1);
      before = paleness;
    }
  });

  it('paints any art as it paints a gray of that brightness, and keeps its alpha', async () => {
    // The browser's luminosity blend gives the grays.
    const context = new OffscreenCanvas(SOFT.width, SOFT.height).getContext('2d');
    const unfaded = fromFunction(SOFT.width, SOFT.height, (x, y) =>
      at(SOFT, x, y).map((c, _, pixel) => c / pixel[3] || 0),
    );
    context.fillRect(0, 0, SOFT.width, SOFT.height);
    context.globalCompositeOperation = 'luminosity';
    context.drawImage(toCanvas(unfaded), 0, 0);
    const grays = read(context.canvas);
    const { url } = picture(SOFT.width, SOFT.height, (x, y) => at(grays, x, y));
    const painted = await draw({ src: url, effect: 'recolor(#3366cc)' });
    await expectEffect(
      SOFT,
      'recolor(#3366cc)',
      repainted(SOFT, (_, x, y) => at(painted, x, y).slice(0, 3)),
    );
  });

  it('turns the midtone into exactly the colour', () =>
    expectEffect(
      solid([0.4, 0.4, 0.4, 1]),
      'recolor(#3366cc, midtone: 0.4)',
      solid([...TEAM, 1]),
      0,
    ));

  it('paints where the mask is bright, whether the rest is black or transparent', async () => {
    const share = (x: number) => Math.floor(x / 10) / 4;
    const whole = await draw({ src: SOFT.url, effect: 'recolor(#3366cc)' });
    const expected = fromFunction(SOFT.width, SOFT.height, (x, y) =>
      at(SOFT, x, y).map((channel, c) => mix(channel, at(whole, x, y)[c], share(x))),
    );
    for (const mask of [(s) => [s, s, s, 1], (s) => [s, s, s, s]]) {
      await expectEffect(
        SOFT,
        `recolor(#3366cc ${await url(fromFunction(SOFT.width, SOFT.height, (x) => mask(share(x))))})`,
        expected,
      );
    }
  });
});

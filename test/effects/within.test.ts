import { expect } from 'chai';
import { bake, defineEffect, definePreset } from '../../entries/index.js';
import { folder, otherOrigin, serve } from '../support/files.js';
import { draw, drawn, mount, placed, sprite, until, showing } from '../support/page.js';
import {
  at,
  bytesAt,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  readPng,
  solid,
  toBlob,
} from '../support/pixels.js';
import { count } from '../support/spy.js';
import { ART, HEIGHT, SHEET, WIDTH } from './contract/pictures.js';

const SIDE = 24;
const PHOTO = opaque(SIDE, SIDE);
const gray = (level: number) => [level, level, level, 1];
const maskOf = (level: (x: number, y: number) => number, width = SIDE, height = width) =>
  picture(width, height, (x, y) => gray(level(x, y)));
const RAMP = maskOf((x) => x / (SIDE - 1));
const TOP = maskOf((x, y) => +(y < 10));

const inverted = ([red, green, blue, alpha]) => [alpha - red, alpha - green, alpha - blue, alpha];
const mixed = (from, to, weight: (x: number, y: number) => number) =>
  fromFunction(from.width, from.height, (x, y) =>
    at(from, x, y).map((value, c) => value + (at(to, x, y)[c] - value) * weight(x, y)),
  );
const negative = (art) => fromFunction(art.width, art.height, (x, y) => inverted(at(art, x, y)));
const weightIn = (mask) => (x: number, y: number) => at(mask, x, y)[0];
const invertedWithin = (mask, art = PHOTO) => mixed(art, negative(art), weightIn(mask));

describe('within', () => {
  it('is an argument, an attribute and a CSS property, and works in bake()', async () => {
    const effect = `invert(within: url(${RAMP.url}))`;
    for (const attributes of [
      { effect },
      { effect: 'invert', 'invert-within': RAMP.url },
      { effect: 'invert', style: `--fx-invert-within: url(${RAMP.url})` },
    ]) {
      expectPixels(await draw({ src: PHOTO.url, ...attributes }), invertedWithin(RAMP), 1);
    }
    expectPixels(await readPng(await bake(PHOTO.url, effect)), invertedWithin(RAMP), 1);
  });

  it('is heard when CSS sets it later', async () => {
    const element = sprite({ src: PHOTO.url, effect: 'invert' });
    await element.rendered();
    element.style.setProperty('--fx-invert-within', `url(${TOP.url})`);
    await until(() => `${bytesAt(showing(element), 3, 20)}` === `${bytesAt(PHOTO, 3, 20)}`);
    expectPixels(await drawn(element), invertedWithin(TOP), 1);
  });

  it('weighs a colour by its brightness', async () => {
    const effect = `invert(within: url(${solid([0, 1, 0, 1]).url}))`;
    const expected = mixed(PHOTO, negative(PHOTO), () => 0.7152);
    expectPixels(await draw({ src: PHOTO.url, effect }), expected, 1);
  });

  it('fuses: masked colour effects among others are one draw', async () => {
    const effect = `invert invert(within: url(${RAMP.url})) invert(within: url(${TOP.url})) invert`;
    const once = await count(() => draw({ src: PHOTO.url, effect: 'invert(0.9)' }));
    let pixels;
    const work = await count(async () => (pixels = await draw({ src: PHOTO.url, effect })));
    expect(work.draws).to.equal(once.draws);
    expectPixels(pixels, invertedWithin(TOP, invertedWithin(RAMP)), 1);
  });

  it('mixes a preset in as a whole, and a member by its own mask too', async () => {
    definePreset('twice', 'invert invert');
    expectPixels(
      await draw({ src: PHOTO.url, effect: `twice(within: url(${RAMP.url}))` }),
      PHOTO,
      1,
    );

    definePreset('capped', `invert(within: url(${TOP.url}))`);
    const nested = await draw({ src: PHOTO.url, effect: 'capped', 'capped-within': RAMP.url });
    expectPixels(nested, mixed(PHOTO, invertedWithin(TOP), weightIn(RAMP)), 1);
  });

  it("masks a user's shader, unless that has a uniform of the name", async () => {
    const body = 'gl_FragColor = vec4(1.0 - texture2D(CC_Texture0, v_texCoord).rgb, 1.0);';
    defineEffect('engine', { glsl: `varying vec2 v_texCoord; void main() { ${body} }` });
    const masked = await draw({ src: PHOTO.url, effect: `engine(within: url(${RAMP.url}))` });
    expectPixels(masked, invertedWithin(RAMP), 1);

    const glsl =
      'uniform sampler2D within; vec4 fxColor(vec4 c, vec2 uv) { return texture(within, uv); }';
    defineEffect('keeps', { glsl });
    expectPixels(
      await draw({ src: PHOTO.url, effect: `keeps(within: url(${RAMP.url}))` }),
      RAMP,
      1,
    );
  });

  it('follows a trimmed and rotated frame', async () => {
    const mask = maskOf((x, y) => +(x < 12 && y > 6), WIDTH, HEIGHT);
    const pixels = await draw({ ...SHEET, effect: `invert(within: url(${mask.url}))` });
    expectPixels(pixels, invertedWithin(mask, ART), 2);
  });

  it('follows the art where object-fit crops it', async () => {
    const cropped = { width: SIDE, height: 12, style: 'object-fit: cover; height: 12px' };
    const pixels = await draw({
      src: PHOTO.url,
      effect: `invert(within: url(${TOP.url}))`,
      ...cropped,
    });
    expectPixels(
      pixels,
      await draw({
        src: picture(SIDE, SIDE, (x, y) => at(invertedWithin(TOP), x, y)).url,
        ...cropped,
      }),
      1,
    );
  });

  for (const detail of [1, 2]) {
    it(`follows a slice, with a mask ${detail} times as fine as the art`, async () => {
      const isBorder = (x: number, y: number, width: number, height: number, border: number) =>
        +(Math.min(x, y, width - 1 - x, height - 1 - y) < border);
      const fine = SIDE * detail;
      const mask = maskOf((x, y) => isBorder(x, y, fine, fine, 4 * detail), fine);
      const pixels = await draw({
        src: solid(gray(0), SIDE, SIDE).url,
        effect: `invert(within: url(${mask.url}))`,
        slice: 8,
        width: 90,
        height: 40,
      });
      // Browsers differ in the filter that halves an image.
      const expected = maskOf((x, y) => isBorder(x, y, 90, 40, 4), 90, 40);
      expectPixels(pixels, expected, detail === 1 ? 1 : 40);
    });
  }

  it("is stretched over a panel's plain fill", async () => {
    const size = `width: ${SIDE}px; height: ${SIDE}px; padding: 0`;
    const html = `<fx-panel fill="black" effect="invert" invert-within="${TOP.url}" style="${size}"></fx-panel>`;
    expectPixels(await drawn(mount(html).firstElementChild), TOP, 1);
  });

  it('averages a mask that is much finer than the picture', async () => {
    const lines = maskOf((x) => +(x % 8 < 2), 8 * SIDE);
    const pixels = await draw({ src: PHOTO.url, effect: `invert(within: url(${lines.url}))` });
    expectPixels(
      pixels,
      mixed(PHOTO, negative(PHOTO), () => 0.25),
      3,
    );
  });

  it('has particles born within it, which then leave it', async () => {
    const patch = maskOf((x, y) => +(x > 15 && x < 21 && y > 17));
    const flight = 'count: 40, size: 0.1, spread: 0, distance: 0.6';
    definePreset('rising', `emit(url(${solid([1, 0, 0, 1]).url}), ${flight})`);
    const effect = `rising(within: url(${patch.url}))`;
    const src = solid(gray(0), SIDE, SIDE).url;
    const pixels = await placed(sprite({ src, effect, paused: '', time: 700 }));
    const red = Array.from({ length: pixels.width * pixels.height }, (_, i) => [
      (i % pixels.width) - pixels.left,
      Math.floor(i / pixels.width) - pixels.top,
    ]).filter((_, i) => pixels.data[4 * i] > 0.1);
    expect(
      red.filter(([x]) => x < 14 || x > 22),
      'beside the patch',
    ).to.eql([]);
    expect(red.filter(([, y]) => y < 15).length, 'above the patch').to.be.above(10);
  });

  it('lets only its part of the picture shatter', async () => {
    const effect = `shatter(1, within: url(${TOP.url}))`;
    const pixels = await placed(sprite({ src: PHOTO.url, effect }));
    const inBox = fromFunction(SIDE, SIDE, (x, y) => at(pixels, x + pixels.left, y + pixels.top));
    expectPixels(inBox, mixed(PHOTO, solid([0, 0, 0, 0]), weightIn(TOP)), 1);
  });
});

describe('an image that is missing or lacks CORS headers', () => {
  for (const call of [
    'gray(within: URL)',
    'sparkles(within: URL)',
    'texture(URL)',
    'emit(URL)',
    'burst(URL)',
    'dissolve(map: URL)',
  ]) {
    it(`is named by ${call}, and the rest of the chain draws`, async () => {
      const foreign = otherOrigin(await serve('foreign.png', await toBlob(RAMP)));
      for (const url of [`${folder()}missing.png`, foreign]) {
        const effect = `${call.replace('URL', `url(${url})`)} invert`;
        const element = sprite({ src: PHOTO.url, effect, paused: '', time: 700 });
        await until(() => element.error);
        expect(element.error.message).to.include(url);
        expectPixels(await drawn(element), negative(PHOTO), 1);
      }
    });
  }
});

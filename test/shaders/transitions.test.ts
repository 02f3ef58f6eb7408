// Slow: it compiles every shader of gl-transitions.
import { expect } from 'chai';
import { defineEffect, listEffects } from '../../entries/index.js';
import { drawn, sprite } from '../support/page.js';
import {
  at,
  crop,
  expectPixels,
  opaque,
  picture,
  read,
  soft,
  toCanvas,
} from '../support/pixels.js';
import { drawWith, mapped } from './support.js';

const published = await (await fetch('/node_modules/gl-transitions/gl-transitions.json')).json();
const [from, sheer] = [opaque(), soft(37, 29)];
const { width, height } = from;
const to = picture(width, height, (x, y) => [y / height, 0.3, x < 12 ? 0.9 : x / width, 1]);
const map = picture(4, 4, (x, y) => [0.2 + x / 10 + y / 10, 0, 0, 1]);

/** Where the package's own list of defaults disagrees with the comments in its GLSL. */
const MISREAD = { burn: { color: [0.9, 0.4, 0.2] }, luminance_melt: { direction: true } };

/** By their own code, these distort the picture right up to an end: it need only be nearer to the right one. */
const ABRUPT = [
  'AdvancedMosaic',
  'Drop_Zone_Flicker',
  'GlitchMemories',
  'directional-easing',
  'tangentMotionBlur',
];

describe('gl-transitions', () => {
  it('gives uv with y up, the ratio and the progress', async () => {
    const pixels = await drawWith(
      'vec4 transition(vec2 uv) { return vec4(uv, ratio * progress, 1); }',
      from,
      { effect: 'own(0.4)' },
    );
    expectPixels(
      pixels,
      mapped(from, (_, x, y) => [
        (x + 0.5) / width,
        1 - (y + 0.5) / height,
        (0.4 * width) / height,
        1,
      ]),
      1,
    );
  });

  it('goes halfway to transparency unless told otherwise', async () => {
    const fade = published.find(({ name }) => name === 'fade').glsl;
    expectPixels(
      await drawWith(fade, sheer),
      mapped(sheer, (c) => c.map((v) => v / 2)),
      1,
    );
  });

  it('keeps "to" on the frame when there is an overhang', async () => {
    const options = { glsl: 'vec4 transition(vec2 uv) { return getToColor(uv); }', padding: 3 };
    expectPixels(
      await drawWith(options, from, { 'own-to': to.url }),
      crop(to, -3, -3, width + 6, height + 6),
      1,
    );
  });

  for (const fit of ['cover', 'contain', 'none']) {
    it(`places "to" as object-fit: ${fit} places the picture`, async () => {
      defineEffect('own', { glsl: 'vec4 transition(vec2 uv) { return getToColor(uv); }' });
      const style = `width: 40px; height: 20px; object-fit: ${fit}; object-position: 25% 100%`;
      const tall = picture(10, 20, (x, y) => [x / 10, y / 20, 1, 1]);
      const wide = opaque(40, 20);
      const actual = await drawn(sprite({ src: wide.url, style, effect: `own(url(${tall.url}))` }));
      const [left, top, zoom] = fit === 'cover' ? [0, -60, 4] : [8, 0, 1];
      const expected = document.createElement('canvas').getContext('2d');
      expected.drawImage(toCanvas(tall), left, top, 10 * zoom, 20 * zoom);
      expectPixels(actual, crop(read(expected.canvas), 0, 0, 40, 20), 4);
    });
  }

  it('reads other images with y up', async () => {
    const glsl = 'uniform sampler2D luma; vec4 transition(vec2 uv) { return texture2D(luma, uv); }';
    expectPixels(await drawWith(glsl, from, { 'own-luma': to.url }), to, 1);
  });

  it("keeps a sprite's outline under a shader that writes an alpha of 1", async () => {
    const glsl =
      'vec4 transition(vec2 uv) { return vec4(mix(getFromColor(uv), getToColor(uv), progress).rgb, 1); }';
    expectPixels(await drawWith(glsl, sheer, { effect: 'own(0)', 'own-to': to.url }), sheer, 1);
    expectPixels(
      await drawWith(glsl, sheer),
      mapped(sheer, ([r, g, b, a]) => [r / 2, g / 2, b / 2, a]),
      1,
    );
    expectPixels(
      await drawWith(glsl, sheer, { effect: 'own(1)' }),
      mapped(sheer, () => at(sheer, -1, -1)),
    );
  });

  it('has 125 in its package', () => expect(published).to.have.length(125));

  for (const { name, glsl, defaultParams } of published) {
    it(`runs ${name} from end to end`, async () => {
      defineEffect('own', { glsl });
      const parameters = listEffects()
        .find((effect) => effect.name === 'own')
        .parameters.slice(2, -2);
      const numbers = (value) =>
        `${value}`.replace('true', '1').replace('false', '0').split(/[ ,]/).map(Number);
      expect(
        parameters.filter(({ type }) => type !== 'image').map((row) => numbers(row.default)),
      ).to.eql(Object.values({ ...defaultParams, ...MISREAD[name] }).map(numbers));

      const maps = Object.fromEntries(
        parameters
          .filter(({ type }) => type === 'image')
          .map((row) => [`own-${row.name}`, map.url]),
      );
      const element = sprite({ src: from.url, effect: 'own', 'own-to': to.url, ...maps });
      const drawnAt = (progress: number) => (
        element.setAttribute('own-progress', progress),
        drawn(element)
      );
      expectPixels(await drawnAt(0), from);
      expectPixels(await drawnAt(1), to);
      // The very ends need no shader, so look just inside them too. Some leave a stray line there.
      for (const [progress, expected, other] of [
        [1e-6, from, to],
        [1 - 1e-6, to, from],
      ] as const) {
        const { data } = await drawnAt(progress);
        expect(element.error).to.equal(null);
        const unlike = (image) =>
          data.filter((value, i) => Math.abs(value - image.data[i]) > 3 / 255).length / data.length;
        expect(unlike(expected), `the share that is wrong at ${progress}`).to.be.below(
          ABRUPT.includes(name) ? unlike(other) : 0.05,
        );
      }
    });
  }
});

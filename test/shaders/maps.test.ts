// Differs by browser: each has its own way to an image's own numbers.
import { bake } from '../../entries/index.js';
import { draw } from '../support/page.js';
import { expectPixels, fromFunction, opaque, readPng, solid } from '../support/pixels.js';
import { ENGINES, OTHERS } from './dialects.js';
import { linearMap } from './map-files.js';
import { drawWith, flat } from './support.js';

const image = opaque(12, 8);
const white = solid([1, 1, 1, 1], 3, 1);
const ALPHAS = [255, 3, 0];
const FADING = linearMap(3, 1, (x) => [200, 100, 50, ALPHAS[x]]);
const COLOR = [200 / 255, 100 / 255, 50 / 255];

describe("a shader's image parameter holds its file's own numbers", () => {
  const code = `uniform sampler2D map;
    vec4 shade(sampler2D image, vec2 uv) { return vec4(texture(map, uv).rgb, 1); }`;
  const { 'Godot 4': Godot, LÖVE, PixiJS, 'Phaser 4': Phaser } = ENGINES;

  for (const [name, { shader, alpha }] of Object.entries({
    Godot,
    LÖVE,
    PixiJS,
    Phaser,
    ...OTHERS,
  })) {
    it(`with ${alpha} alpha in ${name}`, async () => {
      const weight = (x: number) => (alpha === 'straight' ? 1 : ALPHAS[x] / 255);
      const expected = fromFunction(3, 1, (x) => [...COLOR.map((c) => c * weight(x)), 1]);
      const pixels = await drawWith(shader(code), white, { 'own-map': FADING });
      expectPixels(pixels, expected, alpha === 'straight' ? 0 : 1);
    });
  }
});

describe('a picture with straight alpha', () => {
  it('keeps its colour under low alpha, and is black where it is transparent', async () => {
    const code = 'vec4 shade(sampler2D image, vec2 uv) { return vec4(texture(image, uv).rgb, 1); }';
    const url = linearMap(3, 1, (x) => [200, 100, 50, ALPHAS[x]], { isTagged: false });
    const expected = fromFunction(3, 1, (x) => [...(x < 2 ? COLOR : [0, 0, 0]), 1]);
    expectPixels(await drawWith(ENGINES['LÖVE'].shader(code), { url }), expected);
  });
});

describe("the built-in effects read a map's own numbers", () => {
  const neutral = (alpha: number) => linearMap(2, 2, () => [128, 128, 128, alpha]);
  const half = linearMap(1, 1, () => [128, 128, 128, 255]);

  it('128 displaces nothing, at any alpha', async () => {
    for (const alpha of [255, 3]) {
      const effect = `displace(url(${neutral(alpha)}), 64, clamp)`;
      expectPixels(await draw({ src: image.url, effect }), image, 1);
    }
  });

  it('128 masks by half', async () => {
    const pixels = await draw({ src: white.url, effect: `mask(url(${half}), luminance)` });
    expectPixels(pixels, flat(white, [0.502, 0.502, 0.502, 0.502]), 1);
  });

  it('a colour cube gives its entries, also transparent ones', async () => {
    const cube = linearMap(4, 2, () => [200, 100, 50, 0]);
    expectPixels(
      await draw({ src: image.url, effect: `lut(url(${cube}))` }),
      flat(image, [...COLOR, 1]),
    );
  });

  it('a tag changes nothing in a normal map or a mask of recolor', async () => {
    const texel = () => [100, 160, 220, 255];
    const [tagged, plain] = [true, false].map((isTagged) => linearMap(1, 1, texel, { isTagged }));
    const lit = (map: string) =>
      draw({ src: image.url, effect: `light(normal: url(${map})) recolor(mask: url(${map}))` });
    expectPixels(await lit(tagged), await lit(plain));
  });

  it('in bake() too', async () => {
    const baked = await bake(image.url, `displace(url(${neutral(255)}), 64, clamp)`);
    expectPixels(await readPng(baked), image, 1);
  });
});

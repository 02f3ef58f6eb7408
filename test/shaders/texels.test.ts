import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { serve } from '../support/files.js';
import { draw, mount } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  expectPixels,
  fromFunction,
  opaque,
  picture,
} from '../support/pixels.js';
import { ENGINES, OTHERS } from './dialects.js';
import { linearMap } from './map-files.js';
import { drawWith, flat, mapped } from './support.js';

/** No two texels are alike, and neighbours differ widely. */
const art = picture(8, 8, (x, y) => [x === 3 ? 1 : 0, ((x * 3 + y * 5) % 8) / 8, y / 8, 1]);
const RAMP = linearMap(4096, 2, (x, y) => [x % 2 ? 255 : 0, y * 255, 128, 255]);

/** Each column of 1 length shows one finding. */
const probe = (picture: string) => `uniform sampler2D map;
  vec4 shade(sampler2D image, vec2 uv) {
    int column = int(uv.x * 8.0);
    if (column == 0) return texelFetch(map, ivec2(4095, 0), 0);
    if (column == 1) return vec4(vec2(textureSize(map, 0)) / vec2(8192, 8), 0, 1);
    ${picture}
    return vec4(1);
  }`;
const ENGINE_PROBE = probe(`
  if (column == 2) return texelFetch(image, ivec2(3, 2), 0);
  if (column == 3) return texture(image, vec2(3.5, 2.5) / 8.0);
  if (column == 4) return vec4(vec2(textureSize(image, 0).x, textureSize(image, 1).y) / 16.0, 0, 1);
  if (column == 5) return textureLod(image, vec2(0.25), 2.0);
  if (column == 6) return texelFetch(image, ivec2(1, 1), 1);`);

function meanOf(image, left: number, top: number, side: number) {
  const { data } = crop(image, left, top, side, side);
  return [0, 1, 2, 3].map(
    (c) => data.reduce((sum, v, i) => sum + (i % 4 === c ? v : 0), 0) / side ** 2,
  );
}

function expectedFindings({ bottomUp = [] }: { bottomUp?: string[] }, isEngine: boolean) {
  const stored = bottomUp.includes('picture') ? mapped(art, (_, x, y) => at(art, x, 7 - y)) : art;
  const ofMap = [
    [1, bottomUp.includes('images') ? 1 : 0, 128 / 255, 1],
    [0.5, 0.25, 0, 1],
  ];
  const texel = at(stored, 3, 2);
  const ofArt = [texel, texel, [0.5, 0.25, 0, 1], meanOf(stored, 0, 0, 4), meanOf(stored, 2, 2, 2)];
  return isEngine ? [...ofMap, ...ofArt] : ofMap;
}

async function expectFindings(width: number, pixelWidth: number) {
  for (const [index, [name, dialect]] of Object.entries({ ...ENGINES, ...OTHERS }).entries()) {
    const isEngine = name in ENGINES;
    const effect = `probe${index}`;
    defineEffect(effect, { glsl: dialect.shader(isEngine ? ENGINE_PROBE : probe('')) });
    const pixels = await draw({ src: art.url, effect, width, [`${effect}-map`]: RAMP });
    expect(pixels.width).to.equal(pixelWidth);
    const findings = expectedFindings(dialect, isEngine);
    const expected = mapped(
      pixels,
      (_, x) => findings[Math.floor((x * 8) / pixelWidth)] ?? [1, 1, 1, 1],
    );
    try {
      expectPixels(pixels, expected, 1.5);
    } catch (error) {
      throw new Error(`${name}, ${error.message}`, { cause: error });
    }
  }
}

describe('in every dialect, sizes, fetches and levels count the texels of the files', () => {
  it('at their natural size', () => expectFindings(8, 8));
  it('enlarged', () => expectFindings(24, 24));
  itWithDensity('at density 2', () => withDensity(2, () => expectFindings(8, 16)));
});

describe("an engine's shader that is first in its chain", () => {
  const { shader } = ENGINES['Godot 4'];
  /** Shows the whole texture, each texel as a block. */
  const BLOCKS = shader(`vec4 shade(sampler2D image, vec2 uv) {
    return texelFetch(image, ivec2(uv * vec2(textureSize(image, 0))), 0); }`);
  const enlarged = (image, zoom: number) =>
    fromFunction(image.width * zoom, image.height * zoom, (x, y) =>
      at(image, Math.floor(x / zoom), Math.floor(y / zoom)),
    );

  it('has padding of whole texels', async () => {
    const pixels = await drawWith({ glsl: BLOCKS, padding: 4 }, art, { width: 24 });
    expectPixels(pixels, crop(enlarged(art, 3), -4, -4, 32, 32));
  });

  it('reads what object-fit leaves', async () => {
    const style = 'width: 24px; height: 15px; object-fit: cover; object-position: 0 -3px';
    expectPixels(await drawWith(BLOCKS, art, { style }), crop(enlarged(art, 3), 0, 3, 24, 15));
  });

  it('reads a frame that is stored turned and trimmed, without its neighbours', async () => {
    const trimmed = crop(art, 0, 0, 5, 3);
    const turns = {
      'sheet.json': {
        texel: (x, y) => at(trimmed, y, 2 - x),
        text: JSON.stringify({
          frames: {
            hero: {
              frame: { x: 2, y: 1, w: 5, h: 3 },
              rotated: true,
              trimmed: true,
              spriteSourceSize: { x: 1, y: 2, w: 5, h: 3 },
              sourceSize: { w: 8, h: 6 },
            },
          },
        }),
      },
      'sheet.atlas': {
        texel: (x, y) => at(trimmed, 4 - y, x),
        text: 'a.png\nsize: 8, 8\nhero\nbounds: 2, 1, 5, 3\noffsets: 1, 1, 8, 6\nrotate: 90\n',
      },
    };
    for (const [file, { texel, text }] of Object.entries(turns)) {
      const page = picture(8, 8, (x, y) =>
        x >= 2 && x < 5 && y >= 1 && y < 6 ? texel(x - 2, y - 1) : [1, 0, 1, 1],
      );
      const attributes = { sheet: await serve(file, text), frame: 'hero', width: 16 };
      expectPixels(
        await drawWith(BLOCKS, page, attributes),
        enlarged(crop(trimmed, -1, -2, 8, 6), 2),
      );
    }
  });

  it('leaves the picture in its place where texels end between pixels', async () => {
    const glsl = shader('vec4 shade(sampler2D image, vec2 uv) { return texture(image, uv); }');
    const image = opaque();
    // A rasteriser may place a corner to a sixteenth of a pixel, and the picture has hard edges.
    const tolerance = 8;
    const cropped = { style: 'width: 50px; height: 20px; object-fit: cover' };
    expectPixels(
      await drawWith(glsl, image, cropped),
      await draw({ src: image.url, ...cropped }),
      tolerance,
    );

    const padded = await drawWith({ glsl, padding: 5 }, image, { width: 100 });
    const plain = await draw({ src: image.url, width: 100 });
    // At the edge, the margin is filtered in.
    expectPixels(crop(padded, 7, 7, 90, 70), crop(plain, 2, 2, 90, 70), tolerance);
  });

  it('swaps a palette in shrunk art, and then averages it', async () => {
    const glsl = shader(`vec4 shade(sampler2D image, vec2 uv) {
      return texture(image, uv).r > 0.99 ? vec4(1) : vec4(0, 0, 0, 1); }`);
    const expected = fromFunction(2, 2, (x) => (x ? [0, 0, 0, 1] : [0.25, 0.25, 0.25, 1]));
    expectPixels(await drawWith(glsl, art, { width: 2 }), expected, 1);
  });

  it('enlarges without smoothing under image-rendering', async () => {
    const glsl = shader('vec4 shade(sampler2D image, vec2 uv) { return texture(image, uv); }');
    const attributes = { width: 24, style: 'image-rendering: pixelated' };
    expectPixels(await drawWith(glsl, art, attributes), enlarged(art, 3));
  });
});

describe("after another effect, an engine's shader", () => {
  it("still counts the image's pixels, and a parameter's own", async () => {
    defineEffect('own', { glsl: ENGINES['LÖVE'].shader(ENGINE_PROBE) });
    const map = linearMap(16, 16, () => [0, 0, 0, 255]);
    const halves = picture(8, 8, (x) => [x < 2 ? 1 : 0, 0, 0, 1]);
    const pixels = await draw({ src: halves.url, width: 16, effect: 'invert own', 'own-map': map });
    expect(bytesAt(pixels, 2, 0)).to.eql([0, 255, 0, 255]);
    expect(bytesAt(pixels, 8, 0)[0]).to.be.closeTo(128, 1);
    // Level 2 is the mean of 4 × 4 texels, of which half are red.
    expect(bytesAt(pixels, 10, 0)[0]).to.be.closeTo(128, 2);
  });
});

describe('dFdy', () => {
  const slopes = (uv: string, place: string) =>
    `vec4(dFdy(${uv}.y) > 0.0, dFdy(${place}.y) > 0.0, dFdx(${uv}.x) > 0.0, 1)`;

  for (const [name, place, vGrowsAlongIt] of [
    ['Godot 4', 'FRAGCOORD', 1],
    ['Godot 3', 'FRAGCOORD', 0],
    ['GameMaker', 'gl_FragCoord', 1],
    ['LÖVE', 'love_PixelCoord', 1],
    ['libGDX', 'gl_FragCoord', 0],
  ] as const) {
    it(`runs the way of ${place} in ${name}`, async () => {
      const code = `vec4 shade(sampler2D image, vec2 uv) { return ${slopes('uv', place)}; }`;
      expectPixels(
        await drawWith(ENGINES[name].shader(code), art),
        flat(art, [vGrowsAlongIt, 1, 1, 1]),
      );
    });
  }

  it('runs down in our dialect, wherever the shader is in its chain', async () => {
    defineEffect('own', {
      glsl: `vec4 fxColor(vec4 c, vec2 uv) { return ${slopes('uv', 'gl_FragCoord')}; }`,
    });
    for (const effect of ['own', 'own pixelate(2)']) {
      expectPixels(await draw({ src: art.url, effect }), flat(art, [1, 1, 1, 1]));
    }
  });
});

describe('wrap', () => {
  const image = opaque(6, 4);
  const FOLDS = {
    repeat: (x: number) => (x + 3) % 6,
    mirror: (x: number) => (x < 3 ? x + 3 : 8 - x),
  };
  const shifting =
    'vec4 shade(sampler2D image, vec2 uv) { return texture(image, uv + vec2(0.5, 0)); }';
  const SHADERS = {
    Godot: ENGINES['Godot 4'].shader(shifting),
    'cocos2d-x': ENGINES['cocos2d-x'].shader(shifting),
    Shadertoy:
      'void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy + vec2(0.5, 0)); }',
    'gl-transitions': 'vec4 transition(vec2 uv) { return getFromColor(uv + vec2(0.5, 0)); }',
    fxWarp: 'vec2 fxWarp(vec2 uv) { return uv + vec2(0.5, 0); }',
    fxMain: 'vec4 fxMain(vec2 uv) { return fxSource(uv + vec2(0.5, 0)); }',
  };
  for (const [name, glsl] of Object.entries(SHADERS)) {
    it(`tiles and mirrors the picture in ${name}`, async () => {
      for (const [wrap, fold] of Object.entries(FOLDS)) {
        const expected = mapped(image, (_, x, y) => at(image, fold(x), y));
        expectPixels(await drawWith({ glsl, wrap }, image), expected, 1);
      }
    });
  }

  it('is an attribute of <fx-shader>, in any case', async () => {
    mount(`<fx-shader name="tiled" wrap=" Repeat">${SHADERS.fxWarp}</fx-shader>`);
    const expected = mapped(image, (_, x, y) => at(image, FOLDS.repeat(x), y));
    expectPixels(await draw({ src: image.url, effect: 'tiled' }), expected, 1);
  });

  it('names its values where it has another', () => {
    expect(() => defineEffect('a', { glsl: SHADERS.fxWarp, wrap: 'tile' })).to.throw(
      'The wrap of "a" is "tile". Use clamp, repeat or mirror.',
    );
  });
});

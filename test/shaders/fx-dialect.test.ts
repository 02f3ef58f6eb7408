import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { count, quiet } from '../support/spy.js';
import { draw, frames, sprite } from '../support/page.js';
import { at, crop, expectPixels, opaque, picture, soft, solid } from '../support/pixels.js';
import { drawWith, mapped, swapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const SWAP = 'vec4 fxColor(vec4 color, vec2 uv) { return color.bgra; }';
const flat = (color: number[]) => mapped(image, () => color);
const showing = (declarations: string, color: string) =>
  `${declarations}\nvec4 fxColor(vec4 c, vec2 uv) { return ${color}; }`;

describe('our dialect', () => {
  it('gives fxColor premultiplied colours', async () => {
    expectPixels(
      await drawWith(showing('', 'vec4(c.gbr, 1)'), sheer),
      mapped(sheer, ([r, g, b]) => [g, b, r, 1]),
      1,
    );
  });

  it('gives uv with y down, the size and the time', async () => {
    const pixels = await drawWith(showing('', 'vec4(uv, fxSize.x / 100.0 + fxTime, 1)'), image, {
      paused: '',
      time: '250ms',
    });
    expectPixels(
      pixels,
      mapped(image, (_, x, y) => [(x + 0.5) / width, (y + 0.5) / height, width / 100 + 0.25, 1]),
      1,
    );
  });

  it('reads where fxWarp says, and anywhere in fxMain', async () => {
    const mirrored = mapped(image, (_, x, y) => at(image, width - 1 - x, y));
    const warp = 'vec2 fxWarp(vec2 uv) { return vec2(1.0 - uv.x, uv.y); }';
    expectPixels(await drawWith(warp, image), mirrored, 1);
    expectPixels(
      await drawWith('vec4 fxMain(vec2 p) { return fxSource(vec2(1.0 - p.x, p.y)); }', image),
      mirrored,
      1,
    );
    expectPixels(await drawWith(SWAP + warp, image), swapped(mirrored), 1);
  });

  it('cross-fades by the amount, unless the shader reads it', async () => {
    const amount = { 'own-amount': 0.25 };
    expectPixels(
      await drawWith(showing('// fxAmount', 'vec4(1)'), image, amount),
      mapped(image, (c) => c.map((v) => v * 0.75 + 0.25)),
      1,
    );
    expectPixels(
      await drawWith(showing('', 'vec4(fxAmount, 0, 0, 1)'), image, amount),
      flat([0.25, 0, 0, 1]),
      1,
    );
  });

  it('feeds a uniform named amount from the amount, times full-amount', async () => {
    const glsl = showing('uniform float amount;', 'vec4(amount / 4.0, 0, 0, 1)');
    expectPixels(await drawWith(glsl, image, { 'own-amount': 0.8 }), flat([0.2, 0, 0, 1]), 1);
    expectPixels(await drawWith(glsl, image, { effect: 'own(3)' }), flat([0.75, 0, 0, 1]), 1);
  });

  for (const [declaration, color, value] of [
    ['float u_someValue', 'u_someValue / 10.0, 0.4, 0.6', '2'],
    ['int someValue', 'float(someValue) / -10.0, 0.4, 0.6', '-2'],
    ['uint uSomeValue', 'float(uSomeValue) / 10.0, 0.4, 0.6', '2'],
    ['bool some_value', 'some_value ? 0.2 : 1.0, 0.4, 0.6', 'true'],
    ['ivec3 someValue', 'vec3(someValue) / 10.0', '2 4 6'],
    ['bvec2 someValue', 'vec2(someValue) * 0.2 + 0.2, 0.6', '0 1'],
    ['vec3 someValue', 'someValue', '#369'],
    ['vec4 someValue', 'someValue.rg, someValue.a', 'rgb(51 102 0 / 0.6)'],
    ['mat2 someValue', 'someValue[1], someValue[0].y', '0 0.6 0.2 0.4'],
    ['vec2 someValue[2]', 'someValue[1], someValue[0].y', '0 0.6 0.2 0.4'],
    ['float someValue[1 + 2]', 'someValue[0], someValue[1], someValue[2]', '0.2 0.4 0.6'],
  ]) {
    it(`sets uniform ${declaration} from an attribute and from a comment`, async () => {
      const expected = flat([0.2, 0.4, 0.6, 1]);
      expectPixels(
        await drawWith(showing(`uniform ${declaration};`, `vec4(${color}, 1)`), image, {
          'own-some-value': value,
        }),
        expected,
        1,
      );
      expectPixels(
        await drawWith(
          showing(`uniform ${declaration}; // = ${value}`, `vec4(${color}, 1)`),
          image,
        ),
        expected,
        1,
      );
    });
  }

  it('takes images for samplers, transparent unless set', async () => {
    const other = swapped(image);
    const { url } = picture(width, height, (x, y) => at(other, x, y));
    const glsl = showing(
      'uniform sampler2D source, u_map;',
      'texture(u_map, uv) + texture(source, uv)',
    );
    expectPixels(await drawWith(glsl, image, { 'own-map': url }), other, 1);
  });

  it('fuses shaders that use the same names, and one used twice', async () => {
    const glsl = (gain: number, order: string) => `#define GAIN ${gain}
      #define ORDER ${order}
      uniform float r; // = 1
      struct Tone { float r, g[2]; highp vec3 tint; };
      const float g = GAIN;
      vec3 tint = vec3(1), _tint = vec3(0);
      float b(Tone tone) { return tone.r * tone.g[1] * tone.tint.b; }
      vec4 fxColor(vec4 c, vec2 uv) {
        float u_r = b(Tone(r, float[](0.0, g), tint + _tint));
        return vec4(c.r * u_r, c.g, c.b, c.a).ORDER;
      }`;
    defineEffect('first', { glsl: glsl(0.5, 'rgba') });
    defineEffect('second', { glsl: glsl(0.8, 'bgra') });
    let pixels;
    const work = await count(
      async () => (pixels = await draw({ src: image.url, effect: 'first second first(0.4)' })),
    );
    expectPixels(
      pixels,
      mapped(image, ([r, g, b]) => [b * 0.2, g, r * 0.4, 1]),
      1,
    );
    expect(work.compiles).to.equal(1);
  });

  it('takes code in the style of GLSL ES 1.00, with overloads of built-ins', async () => {
    const glsl = `#version 100
      #extension GL_OES_standard_derivatives : enable
      #ifdef GL_ES
      precision mediump float;
      #else
      #define lowp
      #endif
      uniform lowp sampler2D texture;
      float round(float x) { return floor(x + 0.5); }
      float max(vec3 v) { return max(v.x, max(v.y, v.z)); }
      vec4 fxColor(vec4 c, vec2 uv) {
        lowp vec4 sample = texture2D(texture, uv);
        return vec4(max(c.rgb), max(sample.g, 0.1), round(0.7), 1);
      }`;
    const pixels = await drawWith(glsl, image, { 'own-texture': solid([0, 0.4, 0, 1]).url });
    expectPixels(
      pixels,
      mapped(image, ([r, g, b]) => [Math.max(r, g, b), 0.4, 1, 1]),
      1,
    );
  });

  it('gives fxSource, gl_FragCoord and discard their meaning after another effect', async () => {
    defineEffect('swap', { glsl: SWAP });
    const glsl =
      'vec4 fxColor(vec4 c, vec2 uv) { if (gl_FragCoord.y < 10.0) discard; return fxSource(uv); }';
    const pixels = await drawWith(glsl, image, { effect: 'swap own' });
    expectPixels(
      pixels,
      mapped(swapped(image), (c, _, y) => (y < 10 ? [0, 0, 0, 0] : c)),
      1,
    );
  });

  it('paints into its padding', async () => {
    const pixels = await drawWith(
      { glsl: 'vec2 fxWarp(vec2 uv) { return uv - vec2(3, -2) / fxSize; }', padding: ' 4PX' },
      image,
    );
    expectPixels(pixels, crop(image, -7, -2, width + 8, height + 8), 1);
  });

  it('draws on every frame only if it reads the clock', async () => {
    defineEffect('own', { glsl: `uniform float fxTime;\n${SWAP}` });
    await sprite({ src: image.url, effect: 'own' }).rendered();
    await quiet();
    defineEffect('own', { glsl: showing('', 'c * fract(fxTime)') });
    await frames(10);
    expect((await count(() => frames(10))).draws).to.be.above(0);
  });
});

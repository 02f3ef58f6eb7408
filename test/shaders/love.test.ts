import { expect } from 'chai';
import { listEffects } from '../../entries/index.js';
import { crop, expectPixels, opaque, picture, soft } from '../support/pixels.js';
import { drawWith, flat, inverted, mapped, shifted, swapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const effect = (body: string, globals = '') =>
  `${globals}\nvec4 effect(vec4 color, Image texture, vec2 uv, vec2 pixel) {\n${body}\n}`;

describe('LÖVE shaders', () => {
  it('read and write straight alpha', async () => {
    const glsl = effect('vec4 c = Texel(texture, uv); return vec4(1 - c.rgb, c.a) * color;');
    expectPixels(await drawWith(glsl, sheer), inverted(sheer), 2);
  });

  it('leave no dark rim between texels', async () => {
    const bar = picture(4, 1, (x) => (x < 2 ? [0, 0, 0, 0] : [1, 1, 1, 1]));
    const pixels = await drawWith(effect('return Texel(texture, vec2(0.5));'), bar);
    expectPixels(pixels, flat(bar, [0.5, 0.5, 0.5, 0.5]), 1);
  });

  it('count uv and pixels from the top, and find an unset image white', async () => {
    const glsl = effect(
      'return vec4(uv.y, pixel.y / love_ScreenSize.y, love_PixelCoord.x / 100, 1) * Texel(mask, uv);',
      'extern Image mask;',
    );
    const down = (y: number) => (y + 0.5) / height;
    expectPixels(
      await drawWith(glsl, image),
      mapped(image, (_, x, y) => [down(y), down(y), (x + 0.5) / 100, 1]),
      1,
    );
  });

  it('convert integers wherever desktop GLSL does, and nowhere else', async () => {
    const glsl = effect(
      `number sum = 0;
      float i = 0.1;
      for (int i = 0; i < COUNT; i++) sum += i * steps[i];
      Tone tone = Tone(1, ivec2(7, 2));
      vec2 pair = tone.cells;
      int halved = max(tone.cells.x / 2, 1);
      float red = sum > 4 ? 1 : mix(0, 1, sum / 10) + i;
      return vec4(red, twice(halved) / 15 * tone.gain, pow(pair.y, 2) * max(vec3(0.15)) * derived, 1);`,
      `#define COUNT 3
      #if defined(VERTEX) || __VERSION__ > 100
      #define PRECISE highp
      #endif
      extern PRECISE number base = 1 / 2.0;
      number derived = base * 2, spare = derived;
      const float steps[COUNT] = float[](5, 1, 0);
      struct Tone { float gain; ivec2 cells; };
      float twice(float x) { return 2 * x; }
      int twice(bool x) { return 0; }
      float max(vec3 v) { return max(v.x, max(v.y, 0)); }`,
    );
    expectPixels(await drawWith(glsl, image), flat(image, [0.2, 0.4, 0.6, 1]), 1);
  });

  it('run both stages from one text', async () => {
    const glsl = `#pragma language glsl3
      varying number shade;
      #ifdef VERTEX
      extern vec2 offset;
      vec4 position(mat4 transform, vec4 corner) { shade = 1; return transform * (corner + vec4(offset, 0, 0)); }
      #endif
      #ifdef PIXEL
      uniform Image MainTex;
      void effect() { love_PixelColor = texture(MainTex, VaryingTexCoord.xy).bgra * VaryingColor * shade; }
      #endif`;
    const pixels = await drawWith(glsl, image, { 'own-offset': '3 5' });
    expectPixels(pixels, crop(swapped(image), -3, -5, width, height), 1);
  });

  it('need only position(), or have the entry points of version 12', async () => {
    const moved = crop(image, -2, 0, width, height);
    const position = `vec4 position(mat4 m, vec4 p) {
      return ProjectionMatrix * TransformMatrix * (p + vec4(2, 0, 0, 0)); }`;
    const raw = `varying vec4 VaryingTexCoord;
      #ifdef VERTEX
      layout(location = 0) in vec4 VertexPosition;
      void vertexmain() { love_Position = ClipSpaceFromLocal * (VertexPosition + vec4(2, 0, 0, 0)); }
      #else
      layout(location = 0) out vec4 result;
      void pixelmain() { result = Texel(MainTex, VaryingTexCoord.xy); }
      #endif`;
    expectPixels(await drawWith(position, image), moved, 1);
    expectPixels(await drawWith(raw, image), moved, 1);
  });

  it('know their corners, their one render target and a scale of 1', async () => {
    const glsl = `varying vec2 corner; extern Image MainTex;
      #ifdef VERTEX
      vec4 position(mat4 m, vec4 p) { corner = vec2(love_VertexID / 2, love_VertexID % 2 + love_InstanceID); return m * p; }
      #else
      void effect() { love_RenderTargets[0] = vec4(corner, CurrentDPIScale / 5, love_MaxRenderTargets); }
      #endif`;
    const expected = mapped(image, (_, x, y) => [(x + 0.5) / width, (y + 0.5) / height, 0.2, 1]);
    expectPixels(await drawWith(glsl, image), expected, 1);
  });

  it('convert between sRGB and linear light', async () => {
    const glsl = effect('return vec4(gammaToLinear(0.5), linearToGammaFast(vec3(0.5)).g, 0, 1);');
    expectPixels(await drawWith(glsl, image), flat(image, [0.214, 0.7354, 0, 1]), 1);
  });

  it('are given the time and the texel size under their usual names, unless those are set', async () => {
    const glsl = effect(
      'return Texel(texture, uv + stepSize * time * vec2(1, 2));',
      'extern number time; extern vec2 stepSize;',
    );
    const clock = { paused: '', time: '2s' };
    expectPixels(await drawWith(glsl, image, clock), shifted(image, 2, 4), 1);
    expectPixels(await drawWith(glsl, image, { ...clock, 'own-time': 1 }), shifted(image, 1, 2), 1);
    expect(listEffects().find(({ name }) => name === 'own').animated).to.equal(true);
  });
});

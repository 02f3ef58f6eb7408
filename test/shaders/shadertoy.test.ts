import { at, crop, expectPixels, opaque, picture, soft } from '../support/pixels.js';
import { drawWith, mapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const toy = (color: string, globals = '') => `${globals}
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy;
  fragColor = ${color};
}`;

describe('Shadertoy shaders', () => {
  it('counts pixels from the bottom left, gives the time, and ignores the alpha written', async () => {
    const pixels = await drawWith(
      toy('vec4(uv, iTime + float(iFrame) / 100.0 + iChannelTime[3], 0)'),
      image,
      { paused: '', time: '0.25s' },
    );
    expectPixels(
      pixels,
      mapped(image, (_, x, y) => [(x + 0.5) / width, 1 - (y + 0.5) / height, 0.65, 1]),
      1,
    );
  });

  for (const [read, globals] of [
    ['texture(iChannel0, uv)'],
    [
      'texture2D( iChannel0 , uv, -100.0)',
      'uniform sampler2D iChannel0; uniform vec2 iResolution;',
    ],
    ['textureLod(iChannel0, fragCoord / iChannelResolution[0].xy, 0.0)'],
    ['texelFetch(iChannel0, ivec2(fragCoord), 0)'],
    ['get(iChannel0, uv)', 'vec4 get(sampler2D s, vec2 p) { return texture(s, p); }'],
  ]) {
    it(`reads straight colours with ${read}, and keeps the outline`, async () => {
      const pixels = await drawWith(toy(`vec4(1.0 - ${read}.rgb, 1)`, globals), sheer);
      expectPixels(
        pixels,
        mapped(sheer, ([r, g, b, a]) => [a - r, a - g, a - b, a]),
        2,
      );
    });
  }

  it('moves alpha with the pixels of a distortion, and leaves no dark rim', async () => {
    const square = picture(8, 8, (x, y) => (x > 1 && y > 4 ? [1, 1, 1, 1] : [0, 0, 0, 0]));
    const pixels = await drawWith(
      { glsl: toy('texture(iChannel0, uv - vec2(0.5, 2) / iResolution.xy)'), padding: 2 },
      square,
    );
    const [left, right] = [crop(square, -3, 0, 12, 12), crop(square, -2, 0, 12, 12)];
    expectPixels(
      pixels,
      mapped(left, (c, x, y) => c.map((v, i) => (v + at(right, x, y)[i]) / 2)),
      2,
    );
  });

  it('takes the other channels as images: y up, at their own size, tiling', async () => {
    const tile = picture(4, 3, (x, y) => [x / 3, y / 2, 0, 1]);
    const pixels = await drawWith(
      toy('texture(iChannel2, fragCoord / iChannelResolution[2].xy)'),
      image,
      { 'own-channel2': tile.url },
    );
    expectPixels(
      pixels,
      mapped(image, (_, x, y) => at(tile, x % 4, 2 - ((height - 1 - y) % 3))),
      2,
    );
  });

  it('takes iMouse as a parameter', async () => {
    const pixels = await drawWith(toy('iMouse / 100.0'), image, { 'own-mouse': '20 40 60 0' });
    expectPixels(
      pixels,
      mapped(image, () => [0.2, 0.4, 0.6, 1]),
      1,
    );
  });

  describe('mipmaps', () => {
    const checks = (color: number[]) =>
      picture(16, 16, (x, y) => ((x + y) % 2 ? [...color, 1] : [0, 0, 0, 1]));

    for (const [read, globals] of [
      ['textureLod(iChannel0, uv, 10.0)'],
      ['texture(iChannel0, uv, 2.0)'],
      ['get(iChannel0, uv)', 'vec4 get(sampler2D s, vec2 p) { return textureLod(s, p, 1.0); }'],
    ]) {
      it(`are read by ${read}, and follow the picture`, async () => {
        for (const color of [
          [0.8, 0.4, 0],
          [0, 0.8, 0.4],
        ]) {
          const board = checks(color);
          const mean = mapped(board, () => [...color.map((value) => value / 2), 1]);
          expectPixels(await drawWith(toy(read, globals), board), mean, 1);
        }
      });
    }

    it('end in the mean of a picture whose size is no power of two', async () => {
      const thirds = picture(48, 16, (x) => [+(x < 16), +(x >= 16 && x < 32), +(x >= 32), 1]);
      const mean = mapped(thirds, () => [1 / 3, 1 / 3, 1 / 3, 1]);
      expectPixels(await drawWith(toy('textureLod(iChannel0, uv, 10.0)'), thirds), mean, 12);
    });
  });

  it('gives HW_PERFORMANCE, and finds an entry point in a macro', async () => {
    const glsl = `#if HW_PERFORMANCE == 0
      #define mainImage(O, U) O = vec4(0.2, 0.4, 0.6, 1)
      #endif`;
    const flat = mapped(image, () => [0.2, 0.4, 0.6, 1]);
    expectPixels(await drawWith(glsl, image), flat, 1);
    const shorthand = `#define HW_PERFORMANCE 1
      #define Main void mainImage(out vec4 Q, in vec2 U)
      Main { Q = vec4(0.2, 0.4, 0.6, HW_PERFORMANCE); }`;
    expectPixels(await drawWith(shorthand, image), flat, 1);
  });
});

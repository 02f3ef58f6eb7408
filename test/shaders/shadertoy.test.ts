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
});

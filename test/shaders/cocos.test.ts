import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { serve } from '../support/files.js';
import { mount, showing, sprite } from '../support/page.js';
import { at, bytesAt, expectPixels, opaque, picture, soft, solid } from '../support/pixels.js';
import { fsh, READ, SWAP } from './cocos-files.js';
import { drawWith, mapped, swapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const PLACE = fsh(
  `gl_FragColor = vec4(gl_FragCoord.xy / resolution, ${READ}.b * v_texCoord.y, 1);`,
  'uniform vec2 resolution;',
);
const placeOf = (pixels) =>
  mapped(pixels, ([, , b], x, y) => [
    (x + 0.5) / width,
    1 - (y + 0.5) / height,
    (b * (y + 0.5)) / height,
    1,
  ]);

describe('cocos2d-x shaders', () => {
  for (const [style, glsl] of Object.entries({
    'version 3': SWAP,
    'version 2, which declares the CC_ uniforms': `uniform sampler2D CC_Texture0; uniform lowp vec4 CC_Time, CC_SinTime;\n${SWAP}`,
    'version 4': fsh(
      'gl_FragColor = texture2D(u_texture, v_texCoord).bgra;',
      'uniform sampler2D u_texture;',
    ),
    'a sampler of any name': fsh(
      'gl_FragData[0] = texture2D(tex0, v_texCoord).bgra;',
      'uniform sampler2D tex0;',
    ),
    'a byte-order mark, CRLF and Chinese comments':
      `\ufeff// 灰度\n#ifdef GL_ES\nprecision lowp float;\n#endif\n/* 颜色 */${SWAP}`.replaceAll(
        '\n',
        '\r\n',
      ),
    'what only 3.00 takes': fsh(
      `vec4 c = ${READ}; for (int i = 0; i < count; i++) gl_FragColor[i] = c[(6 - i) % 4] * 1.0f + fwidth(1.0);`,
      'uniform int count; // = 4',
    ),
    'what only 1.00 takes': fsh(
      `vec4 sample = ${READ}, texture = sample.bgra; gl_FragColor = texture * round(gain);`,
      'uniform float u_gain; // = 0.4\nfloat gain = u_gain * 2.0;\nfloat round(float x) { return floor(x + 0.5); }',
    ),
    'GLSL ES 3.00 as such':
      '#version 300 es\nin vec2 v_texCoord; layout(location = 0) out vec4 color;' +
      'void main() { color = texture(CC_Texture0, v_texCoord).bgra; }',
  })) {
    it(`runs ${style}`, async () => expectPixels(await drawWith(glsl, sheer), swapped(sheer), 1));
  }

  it('gives the clocks', async () => {
    const t = 0.2;
    for (const [name, expected] of Object.entries({
      CC_Time: [t / 10, t, 2 * t, 4 * t],
      u_Time: [t / 10, t, 2 * t, 4 * t],
      CC_SinTime: [t / 8, t / 4, t / 2, Math.sin(t)],
      CC_CosTime: [t / 8, t / 4, t / 2, Math.cos(t)],
    })) {
      const glsl = fsh(
        `gl_FragColor = vec4(v_texCoord.x < 0.5 ? ${name}.xy : ${name}.zw, 0, 1);`,
        `uniform vec4 ${name};`,
      );
      const pixels = await drawWith(glsl, solid([1, 1, 1, 1], 2, 1), { paused: '', time: `${t}s` });
      expectPixels(
        pixels,
        mapped(pixels, (_, x) => [...expected.slice(x * 2, x * 2 + 2), 0, 1]),
        1,
      );
    }
  });

  it('gives new random numbers as time passes', async () => {
    const random = async (time) =>
      bytesAt(
        await drawWith(fsh('gl_FragColor = vec4(CC_Random01.xyw, 1);'), image, {
          paused: '',
          time,
        }),
        0,
        0,
      );
    const [first, later, again] = [await random(100), await random(116), await random(100)];
    expect(again).to.eql(first);
    expect(new Set([...first, ...later]).size).to.be.above(5);
  });

  it('defaults resolution, center and u_screenSize, which can be set', async () => {
    const glsl = fsh(
      'gl_FragColor = vec4(vec3(resolution.x, center.y, u_screenSize.y) / 100.0, 1);',
      'vec2 resolution; uniform vec2 center, u_screenSize;',
    );
    expectPixels(
      await drawWith(glsl, image),
      mapped(image, () => [width / 100, height / 200, height / 100, 1]),
      1,
    );
    const pixels = await drawWith(glsl, image, { 'own-resolution': '80 1', 'own-center': '0 0' });
    expectPixels(
      pixels,
      mapped(image, () => [0.8, 0, height / 100, 1]),
      1,
    );
  });

  it('takes further textures as images, and cross-fades by the amount', async () => {
    const glsl = fsh('gl_FragColor = texture2D(CC_Texture1, v_texCoord);');
    const other = picture(width, height, (x, y) => [x / width, y / height, 0, 1]);
    const pixels = await drawWith(glsl, image, { 'own-texture1': other.url, 'own-amount': 0.25 });
    expectPixels(
      pixels,
      mapped(image, (c, x, y) => c.map((v, i) => v * 0.75 + at(other, x, y)[i] * 0.25)),
      1,
    );
  });

  it('gives the same pixels wherever the sprite sits in a batch', async () => {
    defineEffect('own', { glsl: PLACE });
    const parent = mount();
    const images = [0, 1, 2, 3, 4].map((n) =>
      picture(width, height, (x, y) => at(image, (x + n * 5) % width, y)),
    );
    const elements = images.map(({ url }) => sprite({ src: url, effect: 'own' }, parent));
    await Promise.all(elements.map((element) => element.rendered()));
    elements.forEach((element, n) => expectPixels(showing(element), placeOf(images[n]), 1));
  });

  it('gives the same pixels for a frame that is stored rotated in a sheet', async () => {
    const page = picture(64, 64, (x, y) =>
      x >= 9 && x < 9 + height && y >= 5 && y < 5 + width
        ? at(image, y - 5, height - 1 - (x - 9))
        : [1, 0, 1, 1],
    );
    const sheet = await serve(
      'sheet.json',
      JSON.stringify({
        frames: { hero: { frame: { x: 9, y: 5, w: width, h: height }, rotated: true } },
      }),
    );
    expectPixels(await drawWith(PLACE, page, { sheet, frame: 'hero' }), placeOf(image), 1);
  });
});

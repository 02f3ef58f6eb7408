import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw, drawn, mount, showing, sprite } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  difference,
  expectPixels,
  opaque,
  picture,
  soft,
  solid,
} from '../support/pixels.js';
import { drawWith, mapped, swapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const VARYINGS = 'varying vec4 v_fragmentColor;\nvarying vec2 v_texCoord;\n';
const fsh = (body: string, globals = '') => `${VARYINGS}${globals}\nvoid main() {\n${body}\n}`;
const vsh = (
  position: string,
  globals = '',
) => `attribute vec4 a_position; attribute vec2 a_texCoord; attribute vec4 a_color;
  #ifdef GL_ES
  varying lowp vec4 v_fragmentColor; varying mediump vec2 v_texCoord;
  #else
  ${VARYINGS}
  #endif
  ${globals}
  void main() { gl_Position = ${position}; v_fragmentColor = a_color; v_texCoord = a_texCoord; }`;
const READ = 'texture2D(CC_Texture0, v_texCoord)';
const SWAP = fsh(`gl_FragColor = v_fragmentColor * ${READ}.bgra;`);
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

  for (const [position, globals] of [
    ['CC_PMatrix * a_position'],
    ['CC_MVPMatrix * a_position', 'uniform mat4 CC_MVPMatrix;'],
    ['CC_PMatrix * CC_MVMatrix * a_position'],
    ['u_MVPMatrix * a_position', 'uniform mat4 u_MVPMatrix;'],
  ]) {
    it(`places the quad with ${position}`, async () => {
      expectPixels(
        await drawWith({ glsl: SWAP, vertex: vsh(position, globals) }, image),
        swapped(image),
        1,
      );
    });
  }

  it('takes a vertex shader in GLSL ES 3.00', async () => {
    const vertex = `#version 300 es
      layout(location = 0) in vec3 a_position; layout(location = 1) in vec2 a_texCoord; out vec2 v_texCoord; out vec4 v_fragmentColor;
      void main() { gl_Position = CC_PMatrix * vec4(a_position, 1); v_texCoord = a_texCoord; v_fragmentColor = vec4(1); }`;
    expectPixels(await drawWith({ glsl: SWAP, vertex }, image), swapped(image), 1);
  });

  it('moves vertices, y up, by a uniform that the stages declare at different precisions', async () => {
    const options = {
      glsl: fsh(`gl_FragColor = ${READ} * sign(u_shift.x);`, 'uniform lowp vec2 u_shift;'),
      vertex: vsh('CC_PMatrix * (a_position + vec4(u_shift, 0, 0))', 'uniform vec2 u_shift;'),
    };
    const shift = { 'own-shift': '3 5' };
    expectPixels(await drawWith(options, image, shift), crop(image, -3, 5, width, height), 1);
    expectPixels(
      await drawWith({ ...options, padding: 6 }, image, shift),
      crop(image, -9, -1, width + 12, height + 12),
      1,
    );
  });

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

  it('matches the built-in gray and edge', async () => {
    const gray = fsh(`vec4 c = ${READ}; gl_FragColor = vec4(vec3(0.3 * (c.r + c.g + c.b)), c.a);`);
    expectPixels(await drawWith(gray, image), await draw({ src: image.url, effect: 'gray' }), 1);
    const edge = fsh(
      `vec2 g = vec2(0);
      for (float y = -1.0; y <= 1.0; y++) for (float x = -1.0; x <= 1.0; x++) {
        float luma = dot(texture2D(CC_Texture0, v_texCoord + vec2(x, y) / resolution).rgb, vec3(0.2126, 0.7152, 0.0722));
        g += luma * vec2(x * (2.0 - abs(y)), y * (2.0 - abs(x)));
      }
      gl_FragColor = vec4(vec3(1.0 - dot(g, g)), 1);`,
      'uniform vec2 resolution;',
    );
    expectPixels(await drawWith(edge, image), await draw({ src: image.url, effect: 'edge' }), 2);
  });

  it('matches the built-in cel with 125 reads, away from its steps', async () => {
    const cel = (levels: string, threshold: number) =>
      fsh(
        `vec4 b = box(0.0, 0.0);
      float slope = length(abs(box(0.0, 1.0) - box(0.0, -1.0)) + abs(box(1.0, 0.0) - box(-1.0, 0.0))) / 2.0;
      gl_FragColor = vec4(slope > ${threshold} ? vec3(0) : floor(7.0 * (b.rgb + ${levels})) / 7.0, b.a);`,
        `uniform vec2 resolution;
      vec4 box(float dx, float dy) {
        vec4 sum = vec4(0);
        for (int y = -2; y <= 2; y++) for (int x = -2; x <= 2; x++) sum += texture2D(CC_Texture0, v_texCoord + (vec2(x, y) + vec2(dx, dy)) / resolution);
        return sum / 25.0;
      }`,
      );
    const hills = picture(48, 40, (x, y) => [
      0.5 + 0.4 * Math.sin(x / 14),
      0.1 + y / 60,
      x > 30 && y > 12 ? 0.9 : 0.2,
      1,
    ]);
    const [low, high] = [
      await drawWith(cel('-0.005', 0.045), hills),
      await drawWith(cel('0.005', 0.055), hills),
    ];
    let skipped = 0;
    const nearStep = (x, y) => difference(crop(low, x, y, 1, 1), crop(high, x, y, 1, 1)).by > 0;
    mapped(hills, (c, x, y) => ((skipped += +nearStep(x, y)), c));
    expect(skipped).to.be.below((48 * 40) / 4);
    expectPixels(
      await drawWith(cel('0.0', 0.05), hills),
      await draw({ src: hills.url, effect: 'cel' }),
      1,
      nearStep,
    );
  });

  for (const [fault, options, message] of [
    [
      'in a file for 1.00',
      { glsl: fsh('gl_FragColor = oops;', 'uniform float a;\nfloat b = a;') },
      /^Shader "own", line 6: 'oops'.*\n6 \| gl_FragColor = oops;$/,
    ],
    [
      'in a file for 3.00',
      { glsl: fsh('gl_FragColor = oops;', 'float b = 1.0f;') },
      /^Shader "own", line 5: 'oops'/,
    ],
    [
      'in the vertex shader',
      { glsl: SWAP, vertex: 'void main() {\n  gl_Position = oops;\n}' },
      /^Vertex shader "own", line 2: 'oops'/,
    ],
    [
      'of linking',
      { glsl: fsh('gl_FragColor = v_glow;', 'varying vec4 v_glow;') },
      /^Shader "own" does not link: .*v_glow[^]*vertex shader/,
    ],
  ] as const) {
    it(`words an error ${fault}`, async () => {
      defineEffect('own', options);
      const element = sprite({ src: image.url, effect: 'own' });
      expectPixels(await drawn(element), image);
      expect(element.error.message).to.match(message);
    });
  }
});

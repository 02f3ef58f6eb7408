import { expect } from 'chai';
import { defineEffect, listEffects } from '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw, mount } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  expectPixels,
  opaque,
  picture,
  soft,
  solid,
} from '../support/pixels.js';
import { drawWith, flat, inverted, mapped, shifted } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const shader = (body: string, globals = '') =>
  `shader_type canvas_item;\n${globals}\nvoid fragment() {\n${body}\n}`;

describe('Godot shaders', () => {
  it('read and write straight alpha', async () => {
    const glsl = shader('vec4 c = texture(TEXTURE, UV); COLOR = vec4(1.0 - c.rgb, c.a);');
    expectPixels(await drawWith(glsl, sheer), inverted(sheer), 2);
  });

  it('start COLOR from the texture in 4, and in 3 only if they never name it', async () => {
    const glsl = shader('COLOR.r = 0.2;');
    const textured = mapped(image, ([, g, b]) => [0.2, g, b, 1]);
    const white = flat(image, [0.2, 1, 1, 1]);
    const hinted = shader('COLOR.r = 0.2;', 'uniform vec4 unused : hint_color;');
    expectPixels(await drawWith(glsl, image), textured, 1);
    expectPixels(await drawWith(hinted, image), white, 1);
    expectPixels(await drawWith({ glsl, dialect: 'godot3' }, image), white, 1);
    expectPixels(await drawWith({ glsl: shader(''), dialect: 'godot3' }, image), image, 1);
  });

  it('are read as 3 where COLOR tints the picture, which 4 would square', async () => {
    for (const body of [
      'COLOR *= texture(TEXTURE, UV);',
      'vec4 tint = COLOR; vec4 texel = texture(TEXTURE, UV); COLOR = vec4(texel.rgb * tint.rgb, 1);',
    ]) {
      expectPixels(await drawWith(shader(body), image), image, 1);
    }
    expectPixels(await drawWith(shader('COLOR *= texture(TEXTURE, UV).a;'), image), image, 1);
    const squared = mapped(image, (color) => color.map((channel) => channel ** 2));
    const assigned = shader('COLOR = texture(TEXTURE, UV); COLOR *= texture(TEXTURE, UV);');
    expectPixels(await drawWith(assigned, image), squared, 1);
  });

  it('take braces as arguments, precisions in constructors, and any name for a field', async () => {
    const glsl = shader(
      `output a__b = output({0., 1.}, 0.4);
      lowp vec3 list[1] = lowp vec3[1](vec3(0.2));
      a__b.input = {0, second({0, 0.6})};
      COLOR = vec4(list[0].r, a__b.x * in__tensity, a__b.input[a__b.input.length() - 1], 1);`,
      `struct output { float input[2]; float x; }; uniform float in__tensity = 1;
      void keep(float value, inout float kept) { kept += value; }
      float second(float pair[2]) { float kept = 0; keep(pair[1], kept); return kept; }`,
    );
    expectPixels(await drawWith(glsl, image), flat(image, [0.2, 0.4, 0.6, 1]), 1);
  });

  it('find 0 in the elements of an array that a sprite does not set', async () => {
    const glsl = shader(
      'COLOR = vec4(known[0], known[1] + computed[1], computed[0], 1);',
      'uniform float known[2]; uniform float computed[1 + 1];',
    );
    await drawWith(glsl, image, { 'own-known': '1 1', 'own-computed': '1 1' });
    const pixels = await drawWith(glsl, image, { 'own-known': '0.2', 'own-computed': '0.6' });
    expectPixels(pixels, flat(image, [0.2, 0, 0.6, 1]), 1);
  });

  it('are read as 3 from a file whose name ends in .shader', async () => {
    const src = await serve('old.shader', shader('COLOR.r = 0.2;'));
    mount(`<fx-shader name="old" src="${src}"></fx-shader>`);
    expectPixels(await draw({ src: image.url, effect: 'old' }), flat(image, [0.2, 1, 1, 1]), 1);
  });

  it('have UV from the top, the screen from the top in 4 and the bottom in 3, and TIME', async () => {
    const glsl = shader('COLOR = vec4(UV.y, FRAGCOORD.y * SCREEN_PIXEL_SIZE.y, TIME, 1);');
    const down = (y: number) => (y + 0.5) / height;
    const clock = { paused: '', time: '3600.25s' };
    expectPixels(
      await drawWith(glsl, image, clock),
      mapped(image, (_, x, y) => [down(y), down(y), 0.25, 1]),
      1,
    );
    expectPixels(
      await drawWith({ glsl, dialect: 'godot3' }, image, clock),
      mapped(image, (_, x, y) => [down(y), 1 - down(y), 0.25, 1]),
      1,
    );
  });

  it("count the image's own pixels, whatever its size on the page", async () => {
    const glsl = shader(
      'COLOR = vec4(0.01 / TEXTURE_PIXEL_SIZE.x, across(TEXTURE), texelFetch(TEXTURE, ivec2(5, 0), 0).r, 1);',
      'float across(sampler2D s) { return float(textureSize(s, 0).y) / 100.0; }',
    );
    const halves = picture(8, 4, (x) => [x < 4 ? 0 : 0.6, 0, 0, 1]);
    const pixels = await drawWith(glsl, halves, { width: 24 });
    expect(pixels.width).to.equal(24);
    expectPixels(pixels, flat(pixels, [0.08, 0.04, 0.6, 1]), 1);
  });

  it('find nearby colour in transparent texels, so a blur has no dark rim', async () => {
    const glsl = shader(`vec2 step = vec2(2, 0) * TEXTURE_PIXEL_SIZE;
      COLOR = (texture(TEXTURE, UV - step) + texture(TEXTURE, UV + step)) / 2.0;`);
    const bar = picture(12, 2, (x) => (x > 3 && x < 8 ? [1, 1, 1, 1] : [0, 0, 0, 0]));
    const [red, , , alpha] = bytesAt(await drawWith(glsl, bar), 4, 0);
    expect(alpha).to.be.within(127, 128);
    expect(red).to.be.within(alpha - 1, alpha);
  });

  it('move vertices about the centre, y down, and pass varyings on', async () => {
    const glsl = `shader_type canvas_item;
      varying flat int count; varying vec2 local; varying float for_light;
      float edge() { return fwidth(1.0); }
      void vertex() { count = 2; local = VERTEX; VERTEX += vec2(3, 5); COLOR.b = 0.0; }
      void fragment() {
        for_light = edge();
        COLOR.rg = local * TEXTURE_PIXEL_SIZE + 1.0 / float(count);
        NORMAL_MAP = vec3(0.5);
      }
      void light() { LIGHT = LIGHT_COLOR * for_light; }`;
    const places = mapped(image, (_, x, y) => [(x + 0.5) / width, (y + 0.5) / height, 0, 1]);
    expectPixels(await drawWith(glsl, image), crop(places, -3, -5, width, height), 1);
  });

  it('need no fragment()', async () => {
    const glsl = 'shader_type canvas_item; void vertex() { UV.x += 2.0 * TEXTURE_PIXEL_SIZE.x; }';
    expectPixels(await drawWith(glsl, image), shifted(image, 2, 0), 1);
  });

  it('may be premultiplied', async () => {
    const glsl = shader(
      'COLOR = vec4(0.2, 0.4, 0, 0.6);',
      'render_mode blend_premul_alpha, unshaded;',
    );
    expectPixels(await drawWith(glsl, image), flat(image, [0.2, 0.4, 0, 0.6]), 1);
  });

  it('take brace initialisers, reserved words, macros and their own PI', async () => {
    const glsl = shader(
      `float sample = WEIGHTS[1], output = SCALED(gain, 2), inline = 1f;
      float centroid;
      switch (one()) { case 1: centroid = 1; break; default: discard; }
      inline *= centroid;
      Pair input = {output, {PI, 0}};
      COLOR = vec4(sample, input.first, fma(input.rest[0], inline, 0), 1) * texture(texture, UV);`,
      `#define LIMIT 4
      #define SCALED(name, by) (name##_value * by)
      group_uniforms Look.Inner;
      instance uniform float gain_value : hint_range(0, LIMIT) = 1.0 - 0.8;
      uniform sampler2D texture;
      group_uniforms;
      int one() { return 1; };
      const float PI = 0.6;
      const float[2] WEIGHTS = {0, 0.2,};
      struct Pair { float first; float rest[2]; };`,
    );
    expectPixels(await drawWith(glsl, image), flat(image, [0.2, 0.4, 0.6, 1]), 1);
  });

  it('may leave out the last semicolon of a block, and name a uniform `precision`', async () => {
    const glsl = shader(
      'if (UV.x < 0.0) { discard } else { COLOR = vec4(part(), precision, 0, 1) }',
      `uniform float precision : hint_range(0, 1) = 0.4;
      float part() { float parts[2] = {0.1, 0.2}; return parts[1] }`,
    );
    expectPixels(await drawWith(glsl, image), flat(image, [0.2, 0.4, 0, 1]), 1);
  });

  it('give an unset sampler the colour of its hint', async () => {
    const glsl = shader(
      'COLOR = vec4(texture(a, UV).r * texture(b, UV).a, texture(b, UV).g + texture(c, UV).a, texture(d, UV).g, 1);',
      `uniform sampler2D a; uniform sampler2D b : hint_default_black;
      uniform sampler2D c : source_color, hint_default_transparent; uniform sampler2D d : hint_normal;`,
    );
    expectPixels(await drawWith(glsl, image), flat(image, [1, 0, 0.5, 1]), 1);
  });

  it('read an image with straight alpha, and as its hints say', async () => {
    const glsl = shader(
      'COLOR = vec4(texture(tiles, (FRAGCOORD.xy + 0.25) / vec2(4, 3)).rg, texture(veil, UV).b, 1);',
      'uniform sampler2D tiles : repeat_enable, filter_nearest; uniform sampler2D veil;',
    );
    const tile = picture(4, 3, (x, y) => [x / 3, y / 2, 0, 1]);
    const images = { 'own-tiles': tile.url, 'own-veil': solid([0, 0, 0.6, 0.6]).url };
    expectPixels(
      await drawWith(glsl, image, images),
      mapped(image, (_, x, y) => [...at(tile, x % 4, y % 3).slice(0, 2), 1, 1]),
      2,
    );
  });

  it('take a colour as a colour or as numbers, and black where it is unset', async () => {
    const glsl = shader('COLOR = tint;', 'uniform vec4 tint : source_color;');
    expectPixels(await drawWith(glsl, image), flat(image, [0, 0, 0, 1]));
    for (const tint of ['#369', '0.2 0.4 0.6 1']) {
      const pixels = await drawWith(glsl, image, { 'own-tint': tint });
      expectPixels(pixels, flat(image, [0.2, 0.4, 0.6, 1]), 1);
    }
  });

  it('list their defaults, ranges and colours', () => {
    const uniforms = `uniform float turn : hint_range(-PI, TAU, 0.1) = PI / 2.0;
      global uniform highp int mode : hint_enum("Off, really", "On:5", "More") = 5;
      uniform vec3 glow : source_color = vec3(1, 0.5, 0);
      uniform vec4 hot : source_color = vec4(2, 1, 0, 1);
      uniform float[2] pair = {1, 2.5};
      uniform bool on = true; // = false`;
    defineEffect('listed', { glsl: shader('', uniforms) });
    const { parameters, animated } = listEffects().find(({ name }) => name === 'listed');
    const rounded = (value) => (typeof value === 'number' ? +value.toFixed(3) : value);
    expect(animated).to.equal(false);
    expect(parameters.slice(0, -2).map((row) => Object.values(row).map(rounded))).to.eql([
      ['turn', 'number', 1.571, -3.142, 6.283],
      ['mode', 'number', 5, 0, 6],
      ['glow', 'color', 'color(srgb 1 0.5 0 / 1)', undefined, undefined],
      ['hot', 'vector', '2 1 0 1', undefined, undefined],
      ['pair', 'vector', '1 2.5', undefined, undefined],
      ['on', 'boolean', false, undefined, undefined],
    ]);
  });
});

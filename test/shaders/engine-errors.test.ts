// Differs by browser: each words a compiler's log in its own way.
import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { expectPixels, opaque } from '../support/pixels.js';
import { drawWith, failureOf, swapped } from './support.js';

const GODOT = 'shader_type canvas_item;\n';
const DEFOLD = {
  glsl: `varying vec2 var_texcoord0; uniform sampler2D texture_sampler;
    void main() { gl_FragColor = texture2D(texture_sampler, var_texcoord0).bgra; }`,
  vertex: `attribute vec4 position; attribute vec2 texcoord0; uniform mat4 view_proj;
    varying vec2 var_texcoord0;
    void main() { var_texcoord0 = texcoord0; gl_Position = view_proj * position; }`,
};

describe("an error in an engine's shader", () => {
  for (const [where, options, message] of [
    [
      'after macros, hints and a function that is left out',
      `${GODOT}#define TWICE(x) \\\n  (x * 2.0)\nuniform float a : hint_range(0, 1);\nvoid light() {\n}\n/*\n*/ void fragment() {\n  COLOR.r = TWICE(oops);\n}`,
      /^Shader "own", line 9: 'oops'.*\n9 \| COLOR.r = TWICE\(oops\);$/,
    ],
    [
      'in vertex()',
      `${GODOT}void fragment() {}\nvoid vertex() {\n  float sample = 1.0;\n  sample(2);\n}`,
      /^Shader "own", line 5: 'sample'/,
    ],
    [
      'in a function of LÖVE',
      'extern number a;\nvec4 effect(vec4 c, Image t, vec2 u, vec2 s) {\n  return a;\n}',
      /^Shader "own", line 3: .*return/,
    ],
    [
      "in a filter's vertex shader",
      {
        glsl: 'varying vec2 vTextureCoord; void main() {}',
        vertex: 'uniform vec4 outputFrame;\nvoid main() { gl_Position = outputFrame * oops; }',
      },
      /^Vertex shader "own", line 2: 'oops'/,
    ],
    [
      'in a varying that needs its vertex shader',
      'varying vec2 v_vPlace; void main() { gl_FragColor = texture2D(gm_BaseTexture, v_vPlace); }',
      /^Shader "own" does not link: .*v_vPlace[^]*given as "vertex"/,
    ],
  ] as const) {
    it(`is told in the user's lines and names: ${where}`, async () => {
      expect(await failureOf(options)).to.match(message);
    });
  }
});

describe("another engine's vertex shader, whose projection nothing sets", () => {
  it('is refused by name, and leaves the sprite in sight', async () => {
    expect(await failureOf(DEFOLD)).to.match(/view_proj.*This is a Defold shader/);
  });

  it('draws once the page sets it', async () => {
    const image = opaque(8, 4);
    const projection = { 'own-view-proj': '0.25 0 0 0  0 0.5 0 0  0 0 1 0  -1 -1 0 1' };
    expectPixels(await drawWith(DEFOLD, image, projection), swapped(image), 1);
  });
});

describe('defineEffect', () => {
  it('tells the sprites, and does not throw, where a refused shader has a main', async () => {
    expect(await failureOf(DEFOLD.glsl)).to.match(/^This is a Defold shader/);
  });

  it('throws on an unknown dialect', () => {
    const options = { glsl: DEFOLD.glsl, dialect: 'unity' };
    expect(() => defineEffect('a', options)).to.throw(/"unity" is not a dialect. Use one of fx, /);
  });
});

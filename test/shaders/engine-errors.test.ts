// Differs by browser: each words a compiler's log in its own way.
import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { expectPixels, opaque } from '../support/pixels.js';
import { drawWith, failureOf, swapped } from './support.js';

const GODOT = 'shader_type canvas_item;\n';
const LIBGDX = {
  glsl: `varying vec2 v_texCoords; uniform sampler2D u_texture;
    void main() { gl_FragColor = texture2D(u_texture, v_texCoords).bgra; }`,
  vertex: `attribute vec4 a_position; attribute vec2 a_texCoord0; uniform mat4 u_projTrans;
    varying vec2 v_texCoords;
    void main() { v_texCoords = a_texCoord0; gl_Position = u_projTrans * a_position; }`,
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
    expect(await failureOf(LIBGDX)).to.match(/u_projTrans.*This is a libGDX shader/);
  });

  it('draws once the page sets it', async () => {
    const image = opaque(8, 4);
    const projection = { 'own-proj-trans': '0.25 0 0 0  0 0.5 0 0  0 0 1 0  -1 -1 0 1' };
    expectPixels(await drawWith(LIBGDX, image, projection), swapped(image), 1);
  });
});

describe('defineEffect', () => {
  it('tells the sprites, and does not throw, where a refused shader has a main', async () => {
    expect(await failureOf(LIBGDX.glsl)).to.match(/^This is a libGDX shader/);
  });

  it('throws on an unknown dialect', () => {
    const options = { glsl: LIBGDX.glsl, dialect: 'unity' };
    expect(() => defineEffect('a', options)).to.throw(/"unity" is not a dialect. Use one of fx, /);
  });
});

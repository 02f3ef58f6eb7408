import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { detectDialect } from '../../dialects/detect.js';
import { readSource } from '../../dialects/glsl/source.js';

function detect(glsl: string, vertex?: string) {
  const read = (text: string) => readSource({ glsl: text, file: 'a.glsl' });
  return detectDialect({
    fragment: read(glsl),
    vertex: vertex && read(vertex),
    includes: new Map(),
  });
}

const main = (globals: string, color: string) =>
  `${globals}\nvoid main() { gl_FragColor = ${color}; }`;
const EFFECT = 'vec4 effect(vec4 c, Image t, vec2 u, vec2 s) { return Texel(t, u); }';
const MAIN_IMAGE = 'void mainImage(out vec4 c, vec2 p) { c = vec4(1); }';
const PIXI = main(
  'varying vec2 vTextureCoord; uniform sampler2D uSampler;',
  'texture2D(uSampler, vTextureCoord)',
);

const PHASER = main(
  'varying vec2 outTexCoord; uniform sampler2D uMainSampler;',
  'texture2D(uMainSampler, outTexCoord)',
);

describe('a shader that draws without the engines keeps its dialect', () => {
  for (const [what, dialect, glsl, vertex] of [
    [
      'markers in comments',
      'cocos',
      main('// shader_type gm_BaseTexture vTextureCoord', 'vec4(1)'),
    ],
    ['a varying that it never reads', 'cocos', main('varying vec2 vTextureCoord;', 'vec4(1)')],
    [
      'a sampler with the name of another engine',
      'cocos',
      main(
        'varying vec2 v_texCoord; uniform sampler2D gm_BaseTexture;',
        'texture2D(gm_BaseTexture, v_texCoord)',
      ),
    ],
    [
      'a branch for another engine',
      'cocos',
      main(
        '#ifdef GAME_MAKER\nvarying vec2 v_vTexcoord;\n#define READ texture2D(gm_BaseTexture, v_vTexcoord)\n#else\n' +
          'varying vec2 v_texCoord;\n#define READ vec4(v_texCoord, 0, 1)\n#endif',
        'READ',
      ),
    ],
    [
      "the varyings of PixiJS, from a vertex shader of cocos2d-x's",
      'cocos',
      PIXI,
      'attribute vec4 p; varying vec2 vTextureCoord; void main() { gl_Position = CC_PMatrix * p; }',
    ],
    [
      'a projection that a comment sets',
      'cocos',
      PIXI,
      'uniform mat3 projectionMatrix; // = 2\nvoid main() { gl_Position = vec4(projectionMatrix[0], 1); }',
    ],
    [
      "the names of Phaser, from a vertex shader of cocos2d-x's",
      'cocos',
      PHASER,
      'attribute vec4 inPosition; varying vec2 outTexCoord; void main() { gl_Position = u_MVPMatrix * inPosition; }',
    ],
    [
      'the projection of libGDX, which a comment sets',
      'cocos',
      main('varying vec4 v_color;', 'v_color'),
      'uniform mat4 u_projTrans; // = 2\nvoid main() { gl_Position = u_projTrans * vec4(1); }',
    ],
    [
      'the names of Phaser, from a vertex shader that divides by the size',
      'cocos',
      PHASER,
      'attribute vec2 inPosition; uniform vec2 resolution; void main() { gl_Position = vec4(inPosition / resolution, 0, 1); }',
    ],
    ['a JSON comment', 'cocos', `/*{ "DESCRIPTION": "a vec4" }*/${main('', 'vec4(1)')}`],
    [
      'a helper named effect',
      'shadertoy',
      `vec4 effect(vec2 p) { return vec4(p, p); }${MAIN_IMAGE}`,
    ],
    [
      'its own Texel',
      'shadertoy',
      `#define Texel texture\nvec4 f() { return Texel(iChannel0, vec2(0)); }${MAIN_IMAGE}`,
    ],
    [
      'a variable named shader_type',
      'fx',
      'int shader_type; vec4 fxColor(vec4 c, vec2 u) { return c; }',
    ],
  ]) {
    it(`despite ${what}`, () => assert.equal(detect(glsl, vertex), dialect));
  }
});

describe("an engine's shader is recognised", () => {
  for (const [what, dialect, glsl] of [
    ['by shader_type', 'godot', '\ufeff/* a */ shader_type canvas_item;'],
    ['with a mainImage of Shadertoy in Godot', 'godot', `shader_type canvas_item;${MAIN_IMAGE}`],
    ['with a mainImage of Shadertoy in LÖVE', 'love', MAIN_IMAGE + EFFECT],
    ['inside #ifdef PIXEL', 'love', `#ifdef PIXEL\n${MAIN_IMAGE}${EFFECT}\n#endif`],
    ['by a varying', 'gamemaker', main('varying vec4 v_vColour;', 'true ? v_vColour : color')],
    ['by its sampler', 'gamemaker', main('', 'texture2D(gm_BaseTexture, vec2(0))')],
    ['by vTextureCoord', 'pixi', PIXI],
    [
      'by vTextureCoord, beside a varying that Phaser has too',
      'pixi',
      `varying vec2 fragCoord; ${PIXI}`,
    ],
    ['by outTexCoord', 'phaser', PHASER],
    [
      'by its template',
      'phaser',
      'uniform sampler2D uMainSampler[%count%]; void main() { vec4 texture; %forloop% }',
    ],
    ['by v_color', 'libgdx', main('varying vec4 v_color;', 'v_color')],
  ]) {
    it(what, () => assert.equal(detect(glsl), dialect));
  }
});

describe('a file of another engine is refused by name', () => {
  for (const [engine, glsl] of [
    [
      'a Unity',
      'Shader "Sprites/Mine" { SubShader { Pass { CGPROGRAM\n#pragma vertex v\nENDCG } } }',
    ],
    ['an HLSL', 'float4 main(float2 uv : TEXCOORD0) : SV_Target { return gm_BaseTexture; }'],
    ['an HLSL', 'float4 shade(float2 uv) : COLOR { return 1; }'],
    [
      'a WGSL',
      '@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f { return vec4f(1); }',
    ],
    ['a Cocos Creator', 'CCEffect %{ techniques: }%\nCCProgram sprite-fs %{ vec4 frag() {} }%'],
    ['an ISF', main('', 'IMG_NORM_PIXEL(inputImage, isf_FragNormCoord)')],
    [
      'an ISF',
      `/*{ "INPUTS": [{ "NAME": "level", "TYPE": "float" }] }*/${main('', 'vec4(level)')}`,
    ],
    ['a Defold', main('varying mediump vec2 var_texcoord0;', 'vec4(var_texcoord0, 0, 1)')],
  ]) {
    it(`${engine} shader: ${glsl.slice(0, 24)}`, () => {
      assert.throws(() => detect(glsl), { message: new RegExp(`^This is ${engine}.* a\\.glsl`) });
    });
  }
});

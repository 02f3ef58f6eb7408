import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { toEffect } from '../../dialects/index.js';
import '../../entries/dialects/gamemaker.js';
import '../../entries/dialects/godot.js';
import '../../entries/dialects/libgdx.js';
import '../../entries/dialects/love.js';
import '../../entries/dialects/phaser.js';
import '../../entries/dialects/pixi.js';

const translate = (glsl: string) => toEffect({ name: 'a', fragment: { glsl, file: 'a.glsl' } });

const godot = (globals: string, body = '') =>
  `shader_type canvas_item;\n${globals}\nvoid fragment() { ${body} }`;
const love = (globals: string, body = 'return c;') =>
  `\n${globals}\nvec4 effect(vec4 c, Image t, vec2 u, vec2 s) { ${body} }`;
const withMain =
  (varying: string) =>
  (globals: string, body = '') =>
    `varying vec2 ${varying};\n${globals}\nvoid main() { ${varying}; ${body} }`;
const [pixi, gamemaker, phaser, libgdx] = [
  'vTextureCoord',
  'v_vTexcoord',
  'outTexCoord',
  'v_texCoords',
].map(withMain);

const doubling = Array.from({ length: 30 }, (_, n) => `#define M${n} M${n + 1} M${n + 1}\n`).join(
  '',
);

describe('a refusal names its cause and its line', () => {
  for (const [line, cause, glsl] of [
    [1, 'This is a Godot spatial shader', 'shader_type spatial;'],
    [2, 'blend_add needs the scene behind it', godot('render_mode unshaded, blend_add;')],
    [2, 'light_only needs a light', godot('render_mode light_only;')],
    [3, 'SCREEN_TEXTURE needs the scene', godot('', 'COLOR = texture(SCREEN_TEXTURE, UV);')],
    [
      2,
      'hint_screen_texture needs the scene',
      godot('uniform sampler2D s : filter_linear, hint_screen_texture;', 'COLOR = texture(s, UV);'),
    ],
    [3, "texture_sdf needs the scene's distance field", godot('', 'COLOR.r = texture_sdf(UV);')],
    [2, 'samplerCube needs an array, cube', godot('uniform samplerCube sky;')],
    [2, 'A ";" is missing', godot('uniform float a : hint_range(0, 1) = 1.0')],
    [2, 'A ";" is missing', godot('uniform vec4 a : source_color')],
    [2, 'A ";" is missing', godot('render_mode unshaded')],
    [2, 'This #ifdef has no #endif', godot('#ifdef A')],
    [2, 'This #else has no #if', godot('#else')],
    [2, 'The shader stops itself with #error', godot('#error no')],
    [3, 'VideoTexel needs', love('', 'return VideoTexel(u);')],
    [2, 'sampler2DArray needs', love('extern ArrayImage layers;')],
    [2, '#include is not supported', love('#include "a.glsl"')],
    [3, 'A lone sprite has only one render target', gamemaker('', 'gl_FragData[1] = vec4(1);')],
    [2, 'uBackTexture needs', pixi('uniform sampler2D uBackTexture;', 'texture(uBackTexture, a);')],
    [2, 'This is a template', pixi('const int N = ${count};')],
    [2, 'This is a template', pixi('const int N = %count%;')],
    [2, 'This is a template', pixi('const int N = __COUNT__;')],
    [2, 'This is a template', phaser('const int N = %LIGHT_COUNT%;')],
    [2, "uLightCount needs the scene's lights", phaser('uniform int uLightCount;', 'uLightCount;')],
    [2, 'This is not GLSL', libgdx('~~~section fragment')],
    [3, 'This nests over 200 deep', love('', `return ${'('.repeat(5000)}c;`)],
    [33, 'Macros expand to over the limit', love(doubling, 'return M0;')],
    [
      3,
      'Macros nest over 64 deep',
      love('#define F(x) x', `${'F('.repeat(99)}c${')'.repeat(99)};`),
    ],
  ] as const) {
    it(`${cause}: ${glsl.split('\n')[line - 1].slice(0, 40)}`, () => {
      assert.throws(
        () => translate(glsl),
        ({ message }) =>
          assert.ok(message.startsWith(`a.glsl, line ${line}: ${cause}`), message) ?? true,
      );
    });
  }
});

describe('nothing is refused for', () => {
  for (const [what, glsl] of Object.entries({
    'a screen texture that is never read': godot('uniform sampler2D s : hint_screen_texture;'),
    'what only light() reads': godot('void light() { LIGHT.r = texture_sdf(UV); }'),
    'a branch that is not taken': godot(
      '#if CURRENT_RENDERER == 2\nrender_mode blend_add;\n#endif',
    ),
    'a macro that names itself': love('#define c c.bgra'),
    'remainders that look like a gap': pixi('', 'int a = 7, b = a%a%2 + __VERSION__;'),
    'a sum of 15,000 terms': love('', `return c${'+1'.repeat(15_000)};`),
  })) {
    it(what, () => assert.equal(translate(glsl).shader.kind, 'standalone'));
  }
});

import { parseValue } from '../../chain/values.js';
import { parseColor } from '../../components/css/color.js';
import { Refusal } from '../../dialects/glsl/refusal.js';
import { toEffect, type UserShader } from '../../dialects/index.js';
import '../../entries/dialects/gamemaker.js';
import '../../entries/dialects/godot.js';
import '../../entries/dialects/libgdx.js';
import '../../entries/dialects/love.js';
import '../../entries/dialects/phaser.js';
import '../../entries/dialects/pixi.js';
import { expectFinite, refusing, repeated } from './support.js';

const ENTRY = '\nvec4 fxColor(vec4 c, vec2 uv) { return c; }';
const GODOT = 'shader_type canvas_item;\n';
const effect = (body: string) => `\nvec4 effect(vec4 c, Image t, vec2 u, vec2 p) { ${body} }`;

const PHASER = 'uniform sampler2D uMainSampler; varying vec2 outTexCoord;\n';
const PHASER_MAIN = '\nvoid main() { gl_FragColor = texture2D(uMainSampler, outTexCoord); }';
/** Parts the files of one input: the vertex shader, or each included file, comes after it. */
const NEXT_FILE = '\n@@@\n';
const FOLDER = 'https://example.test/shaders/';

type Files = Omit<UserShader, 'name'>;

const code = (glsl: string, url?: string) => ({ glsl, file: 'The shader', url });

function withVertex(text: string): Files {
  const [fragment, vertex] = text.split(NEXT_FILE, 2).map((glsl) => code(glsl));
  return { fragment, vertex };
}

/** The files after the first are named `1.inc`, `2.inc` and so on. */
function withIncludes(text: string): Files {
  const [fragment, ...others] = text
    .split(NEXT_FILE)
    .map((glsl, i) => code(glsl, `${FOLDER}${i}.inc`));
  return { fragment, includes: new Map(others.map((file) => [file.url, file])) };
}

function checkDefaults(files: Files) {
  const { effect } = toEffect({ name: 'fuzz', ...files });
  for (const parameter of effect.parameters) {
    const { name, default: written } = parameter;
    const value =
      typeof written === 'string' ? parseValue(written, parameter, parseColor) : written;
    expectFinite(value ?? NaN, `The default of ${name}`);
  }
}

const translating = (filesOf: (text: string) => Files) => (text: string) =>
  refusing(() => {
    try {
      checkDefaults(filesOf(text));
    } catch (error) {
      // It ends with the line that it quotes, and not with a sentence.
      if (!(error instanceof Refusal)) throw error;
    }
  });

const translate = translating((glsl) => ({ fragment: code(glsl) }));

const SYNTAX_WORDS = [
  ...'(){}[];,=#:?.%$"\n\\',
  ...['##', '/*', '//', '1e999', '__proto__', 'constructor', 'toString', 'struct ', 'void '],
  ...['uniform ', 'varying ', 'return ', 'for ', 'layout', 'defined', 'hint_range'],
  ...['#define ', '#if ', '#else\n', '#endif\n', '#undef ', '#include '],
];

const numbered = (size: number, line: (i: number) => string) =>
  Array.from({ length: size / line(99_999).length }, (_, i) => line(i)).join('');

export const SHADER_PARSERS = {
  uniforms: {
    limit: 250_000,
    seeds: [
      `#define N 3\nuniform float a, u_bC; // = 1.5\n/* uniform int no; */ uniform highp vec3 uTint /* = vec3(1, .5, 0) */;\nuniform float k[N]; uniform sampler2D map;${ENTRY}`,
      '#ifdef GL_ES\nprecision lowp float;\n#endif\nvarying vec2 v_texCoord; uniform mat3 m;\nvoid main() { gl_FragColor = texture2D(CC_Texture0, v_texCoord) * CC_Time.y; }',
      'uniform ivec2 size; // = ivec2(4)\nuniform bool flip; // = true\nvec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }',
      'struct S { float a; };\nvoid mainImage(out vec4 o, in vec2 p) { o = texture(iChannel0, p / iResolution.xy) * iTime; }',
      '#define F void mainImage(out vec4 o, vec2 p)\nF { o = textureLod(iChannel0, p, 2.0) + texture(iChannel1, p, 1.0); }',
      '#version 120\nuniform sampler2DRect image;\nvoid main() { gl_FragColor = gl_Color * texture2DRect(image, gl_TexCoord[0].st); }',
    ],
    words: [
      ...'(){}[];,=#\n\\',
      '//',
      '/*',
      '*/',
      'uniform ',
      'vec4 ',
      'mat4 ',
      '#if 0\n',
      '#endif\n',
      '#define ',
      '1e999',
      '[999999]',
      '__proto__',
      'constructor',
    ],
    growing: [
      ...[
        '/*',
        '//',
        '(',
        '{',
        ' ',
        '\n',
        '\\\n',
        '#',
        '#if 1\n',
        'a ',
        'a,',
        'uniform ',
        '#define A A\n',
        'uniform float a;',
        '1.',
      ].map((unit) => repeated(unit, '', ENTRY)),
      ...['(', ' ', '1,', '1', 'vec2('].map((unit) =>
        repeated(unit, 'uniform vec2 a; // = ', ENTRY),
      ),
      (size: number) =>
        Array.from({ length: size / 24 }, (_, i) => `uniform float a${i};`).join('\n') + ENTRY,
      (size: number) =>
        Array.from({ length: size / 24 }, (_, i) => `float f${i}() {}`).join('\n') + ENTRY,
    ],
    parse: translate,
  },
  engines: {
    limit: 250_000,
    seeds: [
      `${GODOT}render_mode unshaded;\n#define N(a) a##0\n#if defined(N) && N(1) > 2\ngroup_uniforms A.B;\n#endif\n` +
        'uniform vec4 c : source_color = vec4(1, .5, 0, 1); uniform int m : hint_enum("A", "B:4") = 4;\n' +
        'uniform float r : hint_range(-PI, N(2)) = 1f; varying flat int v; const vec2 K[2] = {vec2(1), vec2(2)};\n' +
        'void vertex() { v = 1; } void fragment() { for (int i = 0; i < K.length(); i++) COLOR.rg += K[i] * v; }',
      `${GODOT}render_mode blend_premul_alpha; uniform sampler2D n : hint_albedo; uniform vec4 c : hint_color;\n` +
        'void fragment() { float sample = 2f; COLOR = texture(n, UV * sample) * c }',
      'varying vec2 vTextureCoord; uniform sampler2D uSampler; uniform vec4 filterArea; uniform vec2 dimensions;\n' +
        'void main() { gl_FragColor = texture2D(uSampler, vTextureCoord + dimensions / filterArea.xy); }',
      `extern number time = 1 / 2.0; extern Image map; struct S { float a, b[2]; } s; float g = time * 2, h = g;\n#ifdef VERTEX\nvec4 position(mat4 m, vec4 p) { return m * p; }\n#endif${effect('return Texel(t, u) * (s.a > 1 ? 1 : -g);')}`,
      'attribute vec3 in_Position; varying vec2 v_vTexcoord; void main() { gl_Position = gm_Matrices[MATRIX_VIEW] * vec4(in_Position, 1); }\n' +
        '//####_==_YOYO_SHADER_MARKER_==_####@~varying vec2 v_vTexcoord; uniform float pixelW; void main() { gl_FragColor = texture2D(gm_BaseTexture, v_vTexcoord); }',
      'in vec2 vTextureCoord; layout(location = 0) out vec4 finalColor; uniform sampler2D uTexture; uniform vec4 uInputSize;\n' +
        'float max(vec3 v) { return max(v.x, 1); } void main(void) { finalColor = texture(uTexture, vTextureCoord); }',
      'uniform sampler2D uMainSampler[%count%]; varying vec2 outTexCoord; varying vec4 outTint;\n' +
        'void main() { vec4 texture; %forloop% gl_FragColor = texture * outTint; }',
      `#pragma phaserTemplate(shaderName)\n${PHASER}void main() { gl_FragColor = boundedSampler(uMainSampler, outTexCoord); }`,
      'varying vec2 v_texCoords; uniform sampler2D u_texture; struct S { float input[2]; };\n' +
        'vec4 f(sampler2D s, inout S a__b) { return texelFetch(s, textureSize(s, 0) / 2, 0) + texture2D(s, v_texCoords, 1); }\n' +
        'void main() { S s = S({0, 1,}); gl_FragColor = f(u_texture, s); }',
    ],
    words: SYNTAX_WORDS,
    growing: [
      ...[
        'c+',
        'c+1+',
        'c.x;',
        '{}',
        '{',
        'for(;;)',
        'float a;',
        'float[',
        'c=',
        '-',
        'c[0]',
        '"',
      ].map((unit) => (size: number) => effect(repeated(unit)(size - 80))),
      ...[
        '#if 1\n',
        '#define A A\n',
        '#if A\n#endif\n',
        'layout(',
        'float a=b;',
        'void f(){f();}',
        'struct S{',
      ].map((unit) => repeated(unit, effect('return c;') + '\n')),
      ...[
        '%count%',
        '%forloop%',
        'uMainSampler[',
        'uMainSampler ',
        '%a',
        'struct a{float b;};',
      ].map((unit) => repeated(unit, PHASER, PHASER_MAIN)),
      ...['COLOR*=c;', 'COLOR*', 'texture(TEXTURE,UV)*', 'a=COLOR;'].map((unit) =>
        repeated(unit, `${GODOT}void fragment(){`, '}'),
      ),
      repeated('F(', `#define F(x) x\n${effect('return c;')}`),
      repeated('A ', `#define A 1\n${effect('return c;')}`),
      repeated('a,', `${GODOT}uniform float a:`, 'a;'),
      repeated('"a",', `${GODOT}uniform int a:hint_enum(`, '"a");'),
      repeated('1,', `${GODOT}uniform float a[2]={`, '1};'),
      repeated('uniform sampler2D a:hint_normal;', GODOT),
      repeated('a', 'varying vec2 vTextureCoord;void main(){vTextureCoord;}/*{"', '*/'),
      repeated('a', '/*{"', '*/void main(){}'),
      repeated('#', '//', '\nvoid main(){gm_BaseTexture;}'),
      repeated('//#', '', '\nvoid main(){gm_BaseTexture;}'),
      (size: number) =>
        Array.from({ length: size / 32 }, (_, i) => `void f${i + 1}(){f${i}();}`).join('\n') +
        effect(`f${Math.floor(size / 32)}();`),
    ],
    parse: translate,
  },
  defaults: {
    limit: 250_000,
    seeds: [
      `#define T(x) (2 * x)\nconst vec3 V = vec3(1, 2, 3); const float K[2] = float[](1., 2.);\nuniform vec2 a = normalize(V.zy) * mat2(K[1]) + T(1); uniform int b = K.length() > 1 ? ~5 % 3 << 1 : 0x1f;${ENTRY}`,
      `uniform vec3 a; // = [1 -PI 50%] of each\nuniform float b, c; // = 1 / 2, 10px - fast\nuniform ivec3 d[4]; // = ivec3(1) * -2${ENTRY}`,
      `${GODOT}#if 5 / 2 == 2 && !defined(A)\nuniform mat2 m[2] = {{1, 0, 0, 1}, mat2(mix(0., 1., .5))};\n#endif`,
    ],
    words: [
      ...'(){}[],.?:-+*/%<~ ',
      '1e999',
      '0',
      'V',
      'K',
      'mat4(',
      'cross(',
      'constructor',
      '__proto__',
    ],
    growing: [
      ...['1+', '-', '(', '{', '1,', '{1},', 'vec2(1).x+', '1?1:', 'K[0]+'].flatMap((unit) => [
        repeated(unit, 'const float K[1] = float[](1.); uniform float a[] = ', `1;${ENTRY}`),
        repeated(unit, 'uniform float a; // = ', `1${ENTRY}`),
      ]),
      (size: number) =>
        numbered(size, (i) => `const float a${i + 1}=a${i}+1.;`) + `uniform float b=a9;${ENTRY}`,
      (size: number) =>
        'const float a0=1.;' + numbered(size, (i) => `const float a${i + 1}=a${i}+1.;`) + ENTRY,
      (size: number) =>
        'const float a0=1.;' +
        numbered(size, (i) => `const float a${i + 1}[]={a${i},a${i}};`) +
        ENTRY,
      (size: number) =>
        repeated('1.,', 'const float K[]={', '1.};')(size / 2) +
        numbered(size / 2, (i) => `const float a${i}[]=K;`) +
        ENTRY,
      (size: number) =>
        repeated('1.,', 'const float K[]={', '1.};')(size / 2) +
        repeated('K ', 'uniform float a[]; // = ', ENTRY)(size / 2),
    ],
    parse: translate,
  },
  vertices: {
    limit: 250_000,
    seeds: [
      `varying vec2 v_texCoord; void main() { gl_FragColor = texture2D(CC_Texture0, v_texCoord); }${NEXT_FILE}` +
        'attribute vec4 a_position; layout(location = 1) in vec2 a_texCoord; uniform mat4 m; // = 2\nvarying vec2 v_texCoord; void main() { v_texCoord = a_texCoord; gl_Position = m * a_position; }',
      `${PHASER}${PHASER_MAIN}${NEXT_FILE}` +
        'uniform mat4 uProjectionMatrix; attribute vec2 inPosition, inTexCoord; attribute vec4 inTint; varying vec2 outTexCoord;\nvoid main() { outTexCoord = inTexCoord; gl_Position = uProjectionMatrix * vec4(inPosition, 1, 1); }',
      `varying vec2 uv; uniform sampler2D s; void main() { gl_FragColor = texture2D(s, uv); }${NEXT_FILE}` +
        'uniform mat4 u_projTrans; attribute vec4 a_position; attribute vec2 a_texCoord0; varying vec2 uv;\nvoid main() { uv = a_texCoord0; gl_Position = u_projTrans * a_position; }',
      `varying vec2 vTextureCoord; void main() { gl_FragColor = vTextureCoord.xyxy; }${NEXT_FILE}` +
        'in vec2 aPosition; out vec2 vTextureCoord; uniform vec4 uOutputFrame; void main() { gl_Position = uOutputFrame * aPosition.xyxy; }',
      `${effect('return c;')}${NEXT_FILE}vec4 position(mat4 m, vec4 p) { return m * p * love_VertexID; }`,
    ],
    words: [...SYNTAX_WORDS, 'attribute ', 'gl_Position', NEXT_FILE],
    growing: ['attribute vec2 a;', 'gl_Position=', 'layout(', 'uniform mat4 a;', 'in '].flatMap(
      (unit) =>
        ['CC_PMatrix', 'u_projTrans', 'uProjectionMatrix'].map((matrix) =>
          repeated(
            unit,
            `${PHASER}${PHASER_MAIN}${NEXT_FILE}uniform mat4 ${matrix}; void main() { gl_Position = ${matrix} * p; }\n`,
          ),
        ),
    ),
    parse: translating(withVertex),
  },
  includes: {
    limit: 250_000,
    seeds: [
      `${GODOT}#define N 2\n#include "1.inc"\n#include "res://shaders/2.inc"\nvoid fragment() { COLOR.r = f(k); }${NEXT_FILE}` +
        `#include "../shaders/2.inc"\n#include "1.inc"\nfloat f(float x) { return x * N; }${NEXT_FILE}` +
        '#ifdef N\nuniform float k : hint_range(0, N) = 1;\n#endif',
    ],
    words: [...SYNTAX_WORDS, 'res://', '../', '//host/', '#include "1.inc"\n', NEXT_FILE],
    growing: [
      (size: number) =>
        repeated('#include "1.inc"\n', GODOT)(size / 2) + repeated('float a;', NEXT_FILE)(size / 2),
      repeated('#include "1.inc"\n', `${GODOT}#include "1.inc"${NEXT_FILE}`),
      (size: number) => GODOT + numbered(size, (i) => `#include "${i + 1}.inc"${NEXT_FILE}`),
      repeated('../', `${GODOT}#include "res://`, '1.inc"'),
      repeated('a ', `${GODOT}#include "`),
    ],
    parse: translating(withIncludes),
  },
};

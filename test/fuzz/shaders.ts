import { parseValue } from '../../chain/values.js';
import { parseColor } from '../../components/css/color.js';
import { Refusal } from '../../dialects/glsl/refusal.js';
import { toEffect } from '../../dialects/index.js';
import '../../entries/dialects/gamemaker.js';
import '../../entries/dialects/godot.js';
import '../../entries/dialects/love.js';
import '../../entries/dialects/pixi.js';
import { expectFinite, refusing, repeated } from './support.js';

const ENTRY = '\nvec4 fxColor(vec4 c, vec2 uv) { return c; }';
const GODOT = 'shader_type canvas_item;\n';
const effect = (body: string) => `\nvec4 effect(vec4 c, Image t, vec2 u, vec2 p) { ${body} }`;

function checkDefaults(glsl: string) {
  const { effect } = toEffect({ name: 'fuzz', fragment: { glsl, file: 'The shader' } });
  for (const parameter of effect.parameters) {
    const { name, default: written } = parameter;
    const value =
      typeof written === 'string' ? parseValue(written, parameter, parseColor) : written;
    expectFinite(value ?? NaN, `The default of ${name}`);
  }
}

const translate = (glsl: string) =>
  refusing(() => {
    try {
      checkDefaults(glsl);
    } catch (error) {
      // It ends with the line that it quotes, and not with a sentence.
      if (!(error instanceof Refusal)) throw error;
    }
  });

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
    ],
    words: [
      ...'(){}[];,=#:?.%$"\n\\',
      ...['##', '/*', '//', '1e999', '__proto__', 'constructor', 'toString', 'struct ', 'void '],
      ...['uniform ', 'varying ', 'return ', 'for ', 'layout', 'defined', 'hint_range'],
      ...['#define ', '#if ', '#else\n', '#endif\n', '#undef ', '#include '],
    ],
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
};

import { parseValue } from '../../chain/values.js';
import { parseColor } from '../../components/css/color.js';
import { toEffect } from '../../dialects/index.js';
import { expectFinite, refusing, repeated } from './support.js';

const ENTRY = '\nvec4 fxColor(vec4 c, vec2 uv) { return c; }';

export const SHADER_PARSERS = {
  uniforms: {
    limit: 250_000,
    seeds: [
      `#define N 3\nuniform float a, u_bC; // = 1.5\n/* uniform int no; */ uniform highp vec3 uTint /* = vec3(1, .5, 0) */;\nuniform float k[N]; uniform sampler2D map;${ENTRY}`,
      '#ifdef GL_ES\nprecision lowp float;\n#endif\nvarying vec2 v_texCoord; uniform mat3 m;\nvoid main() { gl_FragColor = texture2D(CC_Texture0, v_texCoord) * CC_Time.y; }',
      'uniform ivec2 size; // = ivec2(4)\nuniform bool flip; // = true\nvec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }',
      'struct S { float a; };\nvoid mainImage(out vec4 o, in vec2 p) { o = texture(iChannel0, p / iResolution.xy) * iTime; }',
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
    parse: (text: string) =>
      refusing(() => {
        const { effect } = toEffect({ name: 'fuzz', fragment: { glsl: text, file: 'The shader' } });
        for (const parameter of effect.parameters) {
          const value =
            typeof parameter.default === 'string'
              ? parseValue(parameter.default, parameter, parseColor)
              : parameter.default;
          expectFinite(value ?? NaN, `The default of ${parameter.name}`);
        }
      }),
  },
};

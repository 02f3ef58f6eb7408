import { expect } from 'chai';
import fc from 'fast-check';
import { toEffect } from '../../dialects/index.js';
import { readSource } from '../../dialects/glsl/source.js';

const ENTRY = '\nvec4 fxColor(vec4 color, vec2 uv) { return color; }';
const effectOf = (glsl: string) =>
  toEffect({ name: 'test', fragment: { glsl, file: 'test.glsl' } }).effect;
const parametersOf = (glsl: string) => effectOf(glsl + ENTRY).parameters.slice(0, -2);

describe('the uniform reader, on generated input', () => {
  const settings = { seed: 5, numRuns: 200 };
  const SIZES = { float: 1, int: 1, vec2: 2, ivec3: 3, vec4: 4, mat2: 4, mat3: 9 };
  const filler = fc.constantFrom(
    ' ',
    '\t',
    '\n',
    '\r\n',
    '\r',
    '\u00a0',
    ' /* uniform int no; */ ',
    ' // uniform int no; 注释\n',
    '/**/',
  );
  const between = fc.constantFrom(
    '',
    '\n#ifdef GL_ES\nprecision lowp float;\n#endif\n',
    '\nstruct S { float no; };',
    '\n#define M(no) (no)\n',
    '\nfloat f(float no) { if (no > 0.) { return 1.; } return 0.; }',
    '\nconst vec2 K = vec2(1, 2), L = K;',
    '\n#if 0\nuniform int no; {\n#endif\n',
  );
  const declaration = fc.record({
    type: fc.constantFrom(...Object.keys(SIZES)),
    precision: fc.constantFrom('', 'lowp', 'highp'),
    length: fc.option(fc.integer({ min: 2, max: 3 })),
    numbers: fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 27, maxLength: 27 }),
    gaps: fc.array(filler, { minLength: 4, maxLength: 4 }),
    between,
  });

  it('finds exactly the declared uniforms and defaults, however they are spaced', () => {
    fc.assert(
      fc.property(fc.array(declaration, { maxLength: 6 }), (rows) => {
        const values = rows.map(({ type, length, numbers }) =>
          numbers.slice(0, SIZES[type] * (length ?? 1)),
        );
        const glsl = rows.map(
          ({ type, precision, length, gaps: [a, b, c, d], between }, n) =>
            `${between}uniform${a}${precision}${b}${type}${c}u_name${n}${length ? `[${length}]` : ''}${d}; // = ${values[n].join(', ')}\n`,
        );
        expect(
          parametersOf(`\ufeff${glsl.join('')}`).map((row) => [row.name, `${row.default}`]),
        ).to.eql(values.map((numbers, n) => [`name${n}`, numbers.join(' ')]));
      }),
      settings,
    );
  });

  const soup = fc
    .array(
      fc.constantFrom(
        ...'uniform float vec3 a b struct const #define #if #else #endif 0 1.5 ; , = ( ) [ ] { } . /* */ // \\'.split(
          ' ',
        ),
        ' ',
        '\n',
        '// = ',
      ),
      { maxLength: 60, size: 'max' },
    )
    .map((pieces) => pieces.join(' '));

  it('gives well-formed parameters for any soup of tokens', () => {
    fc.assert(
      fc.property(soup, (glsl) => {
        const { parameters } = effectOf(`${ENTRY}\n${glsl}`);
        expect(new Set(parameters.map((row) => row.name)).size).to.equal(parameters.length);
        for (const row of parameters)
          expect(`${row.name} ${row.default}`)
            .to.match(/^[a-z\d-]+ /)
            .and.not.match(/NaN|undefined/);
      }),
      settings,
    );
  });

  it('keeps every token on its line', () => {
    fc.assert(
      fc.property(soup, soup, (before, after) => {
        const glsl = `x ${before} */\n\n#endif\n${after} */\n\n${'#endif\n'.repeat(60)}marker`;
        const code = readSource({ glsl, file: 'test.glsl' })
          .tokens.map(({ gap, text }) => gap + text)
          .join('');
        expect(code.split('\n').findIndex((line) => line.includes('marker'))).to.equal(
          glsl.split('\n').length - 1,
        );
      }),
      settings,
    );
  });
});

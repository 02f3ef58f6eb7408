import { expect } from 'chai';
import { toEffect } from '../../dialects/index.js';
import { parameterName } from '../../dialects/uniforms/parameters.js';

const ENTRY = '\nvec4 fxColor(vec4 color, vec2 uv) { return color; }';
const effectOf = (glsl: string) =>
  toEffect({ name: 'test', fragment: { glsl, file: 'test.glsl' } }).effect;
const parametersOf = (glsl: string) => effectOf(glsl + ENTRY).parameters.slice(0, -2);
const defaultsOf = (glsl: string) =>
  Object.fromEntries(parametersOf(glsl).map((row) => [row.name, row.default]));

describe('parameters from uniforms', () => {
  it('names them in kebab-case, without the prefix', () => {
    const names = {
      u_waveHeight: 'wave-height',
      uWaveHeight: 'wave-height',
      wave_height: 'wave-height',
      WAVE_HEIGHT: 'wave-height',
      uvScale: 'uv-scale',
      unzoom: 'unzoom',
      uRGBOffset: 'rgb-offset',
      u: 'u',
      _hidden_: 'hidden',
      color2Mix: 'color2-mix',
    };
    for (const [uniform, name] of Object.entries(names))
      expect(parameterName(uniform)).to.equal(name);
  });

  it('gives each GLSL type its own', () => {
    const rows =
      parametersOf(`uniform float a; uniform lowp int b; uniform bool c; uniform ivec2 d; uniform vec3 e;
      uniform mat2x3 f; uniform vec2 g[3]; uniform float[2] h; uniform sampler2D i; uniform samplerCube j;`);
    expect(rows.map(({ name, type, size }) => [name, type, size].join(' ').trim())).to.eql([
      'a number',
      'b number',
      'c boolean',
      'd vector 2',
      'e vector 3',
      'f vector 6',
      'g vector 6',
      'h vector 2',
      'i image',
    ]);
    expect(rows.filter((row) => row.integer).map((row) => row.name)).to.eql(['b']);
    expect(rows.filter((row) => row.colors).map((row) => row.name)).to.eql(['e']);
  });

  for (const [glsl, expected] of [
    ['float x;', 0],
    ['float x;//=-.5e1', -5],
    ['float x; // = 0.4 ; // if 0.0, there is no black phase', 0.4],
    ['float x; // = 5 (from 1 to 10)', 5],
    ['float x; // = 2.0f - the speed', 2],
    ['float x; // = 50%', 0.5],
    ['float x; // = 1.0 / 4.0', 0.25],
    ['float x; // = -HALF * 3', -1.5],
    ['float x; // speed = 3', 0],
    ['float x;\n// = 3', 0],
    ['float x = 1.5;', 1.5],
    ['float x /* = 7 */;', 7],
    ['int x; // = 0x10', 16],
    ['bool x; // = true', true],
    ['bool x; // = 1 ', true],
    ['vec2 x; // = vec2(0.5)', '0.5 0.5'],
    ['vec2 x; // = 1 -2', '1 -2'],
    ['vec2 x; // = (1, 2)', '1 2'],
    ['vec4 x; // = vec4(vec3(0.2), 1.)', '0.2 0.2 0.2 1'],
    ['vec3 x; // = #ff8000 orange', '#ff8000'],
    ['vec4 x; // = rgb(0 0 255 / 50%)', 'rgb(0 0 255 / 50%)'],
    ['vec3 x; // = gold', 'gold'],
    ['bvec2 x; // = bvec2(true, false)', '1 0'],
    ['mat2 x;', '1 0 0 1'],
    ['mat2 x; // = mat2(3.0)', '3 0 0 3'],
    ['mat2 x; // = mat2(1, 2, 3, 4)', '1 2 3 4'],
    ['float x[COUNT]; // = float[3](1., 2., 3.)', '1 2 3'],
    ['float x[SAME]; // = 4', '4 4 4'],
    ['vec2 x[2]; // = vec2[](vec2(1), vec2(2, 3))', '1 1 2 3'],
    ['float x[COUNT * 2]; // = 1 2 3', '1 2 3'],
    ['sampler2D x; // = url(noise.png) any noise', 'url(noise.png)'],
  ] as const) {
    it(`reads the default of: uniform ${JSON.stringify(glsl)}`, () => {
      expect(
        defaultsOf(
          `#define COUNT (3)\nconst int SAME = COUNT; const float HALF = 0.5;\nuniform ${glsl}`,
        ),
      ).to.eql({ x: expected });
    });
  }

  it('reads several to a declaration', () => {
    expect(defaultsOf('uniform float a, b; // = 3')).to.eql({ a: 3, b: 3 });
    expect(defaultsOf('uniform vec2 a, b; // = vec2(1), vec2(2, 3)')).to.eql({
      a: '1 1',
      b: '2 3',
    });
    expect(defaultsOf('uniform float a, // = 1\n b /* = 2 */, c[2];')).to.eql({
      a: 1,
      b: 2,
      c: '0 0',
    });
    expect(defaultsOf('uniform float a; uniform float b; // = 2')).to.eql({ a: 0, b: 2 });
  });

  it('takes none from code that is commented out or under #if 0', () => {
    expect(
      defaultsOf(`// uniform float a;
      /* uniform float b; // = 1
      uniform float c; */
      #if 0
      #ifdef GL_ES
      uniform float d;
      #endif
      uniform float e;
      #else
      uniform float f; // = 1
      #endif
      // /*
      uniform float g; // = 2`),
    ).to.eql({ f: 1, g: 2 });
  });

  it('takes one from the branches that declare it twice, and tells like names apart', () => {
    expect(
      defaultsOf('#ifdef GL_ES\nuniform lowp float a; // = 1\n#else\nuniform float a;\n#endif'),
    ).to.eql({ a: 1 });
    expect(defaultsOf('uniform float u_size; // = 1\nuniform float size; // = 2')).to.eql({
      size: 1,
      'size-2': 2,
    });
  });

  it('is animated only if the code reads a clock', () => {
    const animated = (glsl: string) => effectOf(glsl).animated;
    expect(animated(`// fxTime\nuniform float fxTime;${ENTRY}`)).to.equal(false);
    expect(animated('vec2 fxWarp(vec2 uv) { return uv + fxTime; }')).to.equal(true);
    expect(
      animated('uniform vec4 CC_Time, CC_Random01; void main() { gl_FragColor = vec4(1); }'),
    ).to.equal(false);
    expect(animated('void main() { gl_FragColor = CC_SinTime; }')).to.equal(true);
    expect(
      animated('#define T iTime\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(T); }'),
    ).to.equal(true);
  });

  it('refuses more uniforms than any device has', () => {
    const names = Array.from({ length: 20_000 }, (_, n) => `a${n}`);
    expect(() => parametersOf(`uniform float ${names};`)).to.throw(
      /test\.glsl has over 256 uniforms/,
    );
  });
});

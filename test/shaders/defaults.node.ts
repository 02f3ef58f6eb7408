import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { describe as describeParameter, parseValue } from '../../chain/values.js';
import { toEffect } from '../../dialects/index.js';
import '../../entries/dialects/godot.js';
import '../../entries/dialects/love.js';

const PRELUDE =
  '#define HALF (1.0 / 2.0)\n#define TWICE(x) (2 * (x))\nconst int N = 5; const float ONE = 1; const vec3 V = vec3(1, 2, 3);';
const DIALECTS = {
  ours: (line: string) => `${PRELUDE}\n${line}\nvec4 fxColor(vec4 c, vec2 uv) { return c; }`,
  cocos: (line: string) => `${PRELUDE}\n${line}\nvoid main() {}`,
  Godot: (line: string) => `${PRELUDE} shader_type canvas_item;\n${line}\n`,
  LÖVE: (line: string) =>
    `${PRELUDE}\n${line}\nvec4 effect(vec4 c, Image t, vec2 u, vec2 s) { return c; }`,
};

const firstParameter = (glsl: string) =>
  toEffect({ name: 'a', fragment: { glsl, file: 'a.glsl' } }).effect.parameters[0];

function numbersOf(glsl: string) {
  const written = `${firstParameter(glsl).default}`.replace('true', '1').replace('false', '0');
  return written.split(' ').map((number) => +(+number).toFixed(6) + 0);
}

describe('a constant expression is evaluated as GLSL does it', () => {
  for (const [type, expression, expected] of [
    ['vec2', 'normalize(vec2(3, 4))', [0.6, 0.8]],
    ['int', '5 / 2', [2]],
    ['int', '-7 / 2 + N % 3', [-1]],
    ['float', 'float(N) / 2.0 + ONE / 2', [3]],
    ['float', 'float(int(2.9)) * (1.0 + HALF)', [3]],
    ['float', '(1.0 + 2.0) * TWICE(3)', [18]],
    ['float', '1.0 - 0.25', [0.75]],
    ['int', '(1 << 4 | 3) ^ ~0xff', [-237]],
    ['uint', '0u - 1u', [4294967295]],
    ['float', 'N > 4 && !false ? pow(2.0, 3.0) : 1.0', [8]],
    ['bool', 'V != vec3(1, 2, 4)', [1]],
    ['vec3', 'V.zyx * V[1]', [6, 4, 2]],
    ['vec3', 'cross(V, vec3(0, 0, 1)) + dot(V, V)', [16, 13, 14]],
    ['vec2', 'mix(vec2(0), vec2(2, 4), smoothstep(0.0, 4.0, 1.0))', [0.3125, 0.625]],
    ['vec3', 'vec3(mod(-1.0, 3.0), atan(1.0, -1.0) / PI, clamp(N, 0, 3) / 2.0)', [2, 0.75, 1.5]],
    ['ivec2', 'ivec2(vec3(1.7, -1.7, 9))', [1, -1]],
    ['vec2', 'mat2(1, 2, 3, 4) * vec2(5, 6)', [23, 34]],
    ['vec2', 'vec2(5, 6) * mat2(1, 2, 3, 4)', [17, 39]],
    ['mat2', 'mat2(1, 2, 3, 4) * mat2(5, 6, 7, 8)', [23, 34, 31, 46]],
    ['mat3', 'mat3(mat2(1, 2, 3, 4))', [1, 2, 0, 3, 4, 0, 0, 0, 1]],
    ['vec2[2]', 'vec2[](vec2(1), V.yz)', [1, 1, 2, 3]],
  ] as const) {
    it(`${type} ${expression}`, () => {
      for (const [name, shader] of Object.entries(DIALECTS)) {
        for (const line of [
          `uniform ${type} k = ${expression};`,
          `uniform ${type} k; // = ${expression}`,
        ]) {
          assert.deepEqual(numbersOf(shader(line)), expected, `${name}: ${line}`);
        }
      }
    });
  }
});

describe('a default', () => {
  for (const [line, expected] of [
    ['uniform float amount = 0.0;', [0]],
    ['uniform float amount; // = 0', [0]],
    ['uniform float amount;', [1]],
    ['uniform float k = 0.5; // = half of the width', [0.5]],
    ['uniform float k = 0.5; // = 120 pixels a second', [0.5]],
    ['uniform float k = 0.5; // = 1.0 / width', [0.5]],
    ['uniform float k = 0.5; // = 2', [2]],
    ['uniform float k; // = half of the width', [0]],
    ['uniform float k; // ===== sizes', [0]],
    ['uniform float k = 1 / 2;', [0]],
    ['uniform float k; // = 1 / 2', [0.5]],
    ['uniform int k = 010;', [8]],
    ['uniform float k; // = 10px, or so', [10]],
    ['uniform float k; // = 0.5: 1 is the most', [0.5]],
    ['uniform vec3 k; // = [1 -HALF 50%] of each', [1, -0.5, 0.5]],
  ] as const) {
    it(`is ${expected} for: ${line}`, () => {
      for (const shader of Object.values(DIALECTS))
        assert.deepEqual(numbersOf(shader(line)), expected);
    });
  }

  for (const [line, reason] of [
    ['uniform float k = other * 2.0;', 'other is not a constant'],
    ['uniform float k; // = 1.0 / width', 'width is not a constant'],
    ['uniform float k; // = SPEED', 'SPEED is not a constant'],
    ['float f() { return 1.0; } uniform float k = f();', 'f() cannot be called here'],
    ['uniform float k = 1.0 / 0.0;', 'its result is undefined'],
    ['uniform float k = sqrt(-1.0);', 'its result is undefined'],
    ['uniform vec3 k = vec3(1, 2);', 'vec3 needs 3 numbers'],
    ['uniform vec2 k = V;', 'it is not of type vec2'],
    ['uniform vec3 k = V + vec2(1);', 'its operands differ in size'],
    ['uniform float k = V.w;', '.w is no component'],
  ]) {
    it(`is refused at its line for: ${line}`, () => {
      const start = `a.glsl, line 4: The default of k cannot be worked out: ${reason}`;
      for (const shader of Object.values(DIALECTS)) {
        assert.throws(
          () => firstParameter(shader(line)),
          ({ message }) => assert.ok(message.startsWith(start), message) ?? true,
        );
      }
    });
  }
});

describe('#if', () => {
  const taken = (condition: string) =>
    numbersOf(
      DIALECTS.Godot(`#if ${condition}\nuniform int k = 1;\n#else\nuniform int k = 0;\n#endif`),
    )[0];

  for (const [condition, expected] of [
    ['5 / 2 == 2', 1],
    ['010 == 8 && (3 ^ 1) == 2 && ~0 == -1', 1],
    ['defined(NONE) && 8 / NONE', 0],
    ['(1 < 2) + (2 < 3) == TWICE(1)', 1],
  ] as const) {
    it(`${condition} is ${!!expected}`, () => assert.equal(taken(condition), expected));
  }

  it('is refused at its line where it has no value', () => {
    for (const condition of ['1 / 0', '1 +', '1 2', '']) {
      assert.throws(() => taken(condition), {
        message: /^a\.glsl, line 4: This #if cannot be worked out/,
      });
    }
  });
});

describe('an array parameter', () => {
  const palette = firstParameter(DIALECTS.Godot('uniform ivec3[256] palette;'));
  const parse = (text: string) =>
    parseValue(text, palette, (color) => (color === 'orange' ? [1, 165 / 255, 0, 1] : undefined));

  it('takes its first elements, as numbers or colours, and the rest are 0', () => {
    assert.deepEqual(parse('1 2 3, orange'), [1, 2, 3, 255, 165, 0, ...Array(762).fill(0)]);
  });

  it('takes no part of an element, nor too many, and says so', () => {
    for (const text of ['1 2 3 4', '', '1 2 x', '0 '.repeat(771)])
      assert.equal(parse(text), undefined);
    assert.equal(describeParameter(palette), 'up to 256 elements of 3 numbers, or colours');
  });
});

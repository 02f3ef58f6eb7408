import fc from 'fast-check';
import '../../entries/built-ins.js';
import { allDefinitions } from '../../chain/registry.js';
import { resolveChain } from '../../chain/resolve.js';
import { parseValue } from '../../chain/values.js';
import { parseColor } from '../../components/css/color.js';
import { toEffect } from '../../dialects/index.js';
import { findClip, findFrame } from '../../sources/frames.js';
import { load, REGIONS, region, WRITERS } from '../sheets/fixtures.js';

const parameters = allDefinitions().flatMap((definition) => definition.parameters);
const oneOfEachType = [
  ...new Map(
    parameters.map((parameter) => [`${parameter.type} ${parameter.colors}`, parameter]),
  ).values(),
];

function expectFinite(value: unknown, what: string) {
  if ([value].flat().some((item) => typeof item === 'number' && !Number.isFinite(item)))
    throw new RangeError(`${what} is ${value}`);
}

/** Our own errors are plain `Error`s that end a sentence. A fault of ours shows as another kind, or as their cause. */
async function refusing(parse: () => unknown) {
  try {
    await parse();
  } catch (error) {
    const foreign = (each) =>
      each && (each.constructor !== Error ? !/JSON/.test(error.message) : foreign(each.cause));
    if (foreign(error) || !/[.?]$/.test(error.message)) throw error;
  }
}

const regions = (count: number) =>
  Array.from({ length: count }, (_, i) => region(`run${i}`, 1, 2, 3, 4));
const repeated =
  (unit: string, before = '', after = '') =>
  (size: number) =>
    before + unit.repeat(size / unit.length) + after;
const ENTRY = '\nvec4 fxColor(vec4 c, vec2 uv) { return c; }';

/**
 * Each parser that the library has: good inputs, words to splice into them, and inputs that grow toward its limit.
 * `parse` throws only for a fault.
 */
export const PARSERS = {
  chains: {
    limit: 4096,
    seeds: [
      'poison outline(1 black) outline(width: 2, color: gold)',
      'hue(.25turn) mask(url("a b.png")) gradient-map(colors: red #00f, amount: 50%)',
    ],
    words: [
      ...'(),:;"\' %-',
      'none',
      'url(',
      '1e999',
      'amount',
      '__proto__',
      'constructor',
      ...allDefinitions().map(({ name }) => name),
    ],
    growing: ['(', ')', ' ', 'a', 'a ', '1 ', ':', 'a:', '("', '1,'].flatMap((unit) => [
      repeated(unit),
      repeated(unit, 'blur(', ')'),
    ]),
    parse(text: string) {
      for (const { values } of resolveChain(text, '', {
        color: parseColor,
        problems: [],
        arrivals: [],
      })) {
        for (const name in values) expectFinite(values[name], name);
      }
    },
  },
  values: {
    limit: 65_536,
    seeds: [
      '-1.5e-2',
      '90deg',
      '4px',
      '0.2s',
      'rgb(1 2 3 / 50%)',
      '1 0, 2 0',
      'url("a.png")',
      'TRUE',
    ],
    words: [
      ...'(),.-+e% "',
      '1e999',
      'NaN',
      'Infinity',
      'px',
      'turn',
      'none',
      'calc(',
      'constructor',
    ],
    growing: ['1', '1 ', ' ', '(', '1e', '.', 'a'].flatMap((unit) => [
      repeated(unit, '1', '!'),
      repeated(unit, 'url("', ')'),
    ]),
    parse(text: string) {
      for (const parameter of oneOfEachType)
        expectFinite(parseValue(text, parameter, parseColor), parameter.type);
    },
  },
  sheets: {
    limit: 2 ** 21,
    seeds: Object.values(WRITERS).map(({ write }) =>
      write(REGIONS, 'page.png', {
        frameTags: [{ name: 'run', from: 0, to: 2, direction: 'pingpong' }],
      }),
    ),
    words: [
      ...'{}[]",:<>/\n-',
      'null',
      'true',
      '1e999',
      '-1',
      '0.5',
      '""',
      '[]',
      '{}',
      '"__proto__"',
      '<dict>',
      '</dict>',
      '<true/>',
      'rotate: 45\n',
    ],
    growing: [
      ...Object.values(WRITERS).map(
        ({ write }) =>
          (size: number) =>
            write(regions(size / 400), 'page.png'),
      ),
      ...[' ', '\n', ':', '1,', 'a\n', ' \n'].map((unit) =>
        repeated(unit, 'a.png\nsize: 1,1\nb\nbounds: ', 'x'),
      ),
      ...[' ', '\n', '\t\n', '<', '['].map((unit) => repeated(unit, 'x', 'x')),
      ...['1', 'a1', '.', '/'].map(
        (unit) => (size: number) =>
          WRITERS['JSON array'].write([region(repeated(unit)(size), 0, 0, 1, 1)], 'a.png'),
      ),
    ],
    async parse(text: string) {
      const url = URL.createObjectURL(new Blob([text]));
      await refusing(async () => {
        const sheet = await load(url);
        for (const { x, y, width, height, left, top, fullWidth, fullHeight } of sheet.frames)
          expectFinite([x, y, width, height, left, top, fullWidth, fullHeight], 'A frame');
        findFrame(sheet, 'plain');
        findClip(sheet, 'run');
      }).finally(() => URL.revokeObjectURL(url));
    },
  },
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
        for (const parameter of toEffect('fuzz', [text, 'The shader'])[0].parameters) {
          const value =
            typeof parameter.default === 'string'
              ? parseValue(parameter.default, parameter, parseColor)
              : parameter.default;
          expectFinite(value ?? NaN, `The default of ${parameter.name}`);
        }
      }),
  },
};

/** Feeds a parser its good inputs with stretches cut, doubled or replaced. It throws the smallest input that shows a fault. */
export function fuzz(name: keyof typeof PARSERS, seed: number, numRuns: number) {
  const { seeds, words, parse } = PARSERS[name];
  const edit = fc.tuple(
    fc.noBias(fc.nat(9999)),
    fc.nat(12),
    fc.option(fc.oneof(fc.constantFrom('', ...words), fc.string({ unit: 'binary', maxLength: 2 }))),
  );
  const input = fc
    .tuple(fc.constantFrom(...seeds), fc.array(edit, { maxLength: 4 }))
    .map(([good, edits]) =>
      edits.reduce((text, [place, length, word]) => {
        const at = place % (text.length + 1);
        return (
          text.slice(0, at) +
          (word ?? text.slice(at, at + length).repeat(2)) +
          text.slice(at + length)
        );
      }, good),
    );
  return fc.assert(
    fc.asyncProperty(input, async (text) => void (await parse(text))),
    { seed, numRuns, includeErrorInReport: true },
  );
}

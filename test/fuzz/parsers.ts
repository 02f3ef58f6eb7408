import fc from 'fast-check';
import '../../entries/built-ins.js';
import { allDefinitions } from '../../chain/registry.js';
import { resolveChain } from '../../chain/resolve.js';
import { parseValue } from '../../chain/values.js';
import { parseColor } from '../../components/css/color.js';
import { SHADER_PARSERS } from './shaders.js';
import { SHEET_PARSERS } from './sheets.js';
import { expectFinite, repeated } from './support.js';

const parameters = allDefinitions().flatMap((definition) => definition.parameters);
const oneOfEachType = [
  ...new Map(
    parameters.map((parameter) => [`${parameter.type} ${parameter.colors}`, parameter]),
  ).values(),
];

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
  ...SHEET_PARSERS,
  ...SHADER_PARSERS,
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

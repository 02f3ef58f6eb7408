import type { Parameter } from '../../chain/effect.js';
import type { Sampling } from '../../chain/picture.js';
import type { Constants } from '../constants/constants.js';
import { ifConstant, numbersOf } from '../constants/evaluate.js';
import type { Token } from '../glsl/tokens.js';
import { WHITE } from '../port/solid.js';

/** What follows the colon of a uniform: each hint's name, and the tokens between its brackets. */
export type Hints = Map<string, Token[]>;

export const FLAT_NORMAL = [0.5, 0.5, 1, 1];

const UNSET_IMAGES: [hint: RegExp, color: number[]][] = [
  [/^hint_(default_)?black/, [0, 0, 0, 1]],
  [/^hint_default_transparent$/, [0, 0, 0, 0]],
  [/^hint_normal$/, FLAT_NORMAL],
  [/^hint_aniso/, [1, 0.5, 0, 1]],
];

function has(hints: Hints, pattern: RegExp): boolean {
  return [...hints.keys()].some((hint) => pattern.test(hint));
}

/** The colour of a sampler that is not set. */
export function unsetColor(hints: Hints): number[] {
  return UNSET_IMAGES.find(([pattern]) => has(hints, pattern))?.[1] ?? WHITE;
}

export function samplingOf(hints: Hints): Sampling {
  const sampling: Sampling = {};
  if (has(hints, /^repeat_/)) sampling.wrap = hints.has('repeat_enable') ? 'repeat' : 'clamp';
  if (has(hints, /^filter_/)) sampling.nearest = has(hints, /^filter_nearest/);
  if (has(hints, /^filter_.*mipmap/)) sampling.mipmaps = true;
  return sampling;
}

/** The values of `hint_enum("Slow", "Fast:10")`: each is one more than the last, unless it says. */
function enumValues(tokens: Token[]): number[] {
  const values: number[] = [];
  for (const { text } of tokens) {
    if (!text.startsWith('"')) continue;
    const [, value = (values.at(-1) ?? -1) + 1] = /:\s?(-?\d+)"$/.exec(text) ?? [];
    values.push(+value);
  }
  return values.sort((a, b) => a - b);
}

/** A range serves editors alone, so one that cannot be worked out is left out. */
function rangeOf(hints: Hints, constants: Constants): number[] {
  const range = hints.get('hint_range');
  if (range) return ifConstant(() => numbersOf(constants.ofCode(range))) ?? [];
  const values = enumValues(hints.get('hint_enum') ?? []);
  return [values[0], values.at(-1)!];
}

/** A colour takes numbers too, so it stays a vector. Without a default it is opaque black. */
function asColor(parameter: Parameter, { hasDefault }: { hasDefault: boolean }): Parameter {
  const black = [0, 0, 0, 1].slice(0, parameter.size).join(' ');
  const written = hasDefault ? `${parameter.default}` : black;
  const channels = written.split(' ').map(Number);
  // No CSS colour is brighter than white.
  if (channels.some((channel) => channel < 0 || channel > 1)) return parameter;
  const [r, g, b, a = 1] = channels;
  const color = channels.every(isFinite) ? `color(srgb ${r} ${g} ${b} / ${a})` : written;
  return { ...parameter, listedAs: 'color', default: color };
}

/** A parameter with the range or the colour that its uniform's hints give it. */
export function withHints(
  parameter: Parameter,
  uniform: { hasDefault: boolean },
  hints: Hints,
  constants: Constants,
): Parameter {
  if (parameter.colors && has(hints, /^(source|hint)_color$/)) return asColor(parameter, uniform);
  const [min, max] = rangeOf(hints, constants);
  return parameter.type === 'number' && min <= max ? { ...parameter, min, max } : parameter;
}

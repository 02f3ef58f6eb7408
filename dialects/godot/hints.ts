import type { Parameter } from '../../chain/effect.js';
import type { Sampling } from '../../chain/picture.js';
import type { Global } from '../glsl/declarations.js';
import type { Token } from '../glsl/tokens.js';
import { evaluate } from '../port/evaluate.js';
import { WHITE } from '../port/solid.js';

/** What follows the colon of a uniform: each hint's name, and the tokens between its brackets. */
export type Hints = Map<string, Token[]>;

export const FLAT_NORMAL = [0.5, 0.5, 1, 1];

const CONSTANTS = new Map([
  ['PI', [Math.PI]],
  ['TAU', [Math.PI * 2]],
  ['E', [Math.E]],
]);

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
  if (has(hints, /^repeat_/)) sampling.repeat = hints.has('repeat_enable');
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

function rangeOf(hints: Hints): number[] {
  const range = hints.get('hint_range');
  if (range) return evaluate(range, (name) => CONSTANTS.get(name));
  const values = enumValues(hints.get('hint_enum') ?? []);
  return [values[0], values.at(-1)!];
}

/** A colour takes numbers too, so it stays a vector. Without a default it is opaque black. */
function asColor(parameter: Parameter, { note }: Global): Parameter {
  const black = [0, 0, 0, 1].slice(0, parameter.size).join(' ');
  const written = note ? `${parameter.default}` : black;
  const channels = written.split(' ').map(Number);
  // No CSS colour is brighter than white.
  if (channels.some((channel) => channel < 0 || channel > 1)) return parameter;
  const [r, g, b, a = 1] = channels;
  const color = channels.every(isFinite) ? `color(srgb ${r} ${g} ${b} / ${a})` : written;
  return { ...parameter, listedAs: 'color', default: color };
}

/** A parameter with the range or the colour that its uniform's hints give it. */
export function withHints(parameter: Parameter, uniform: Global, hints: Hints): Parameter {
  if (parameter.colors && has(hints, /^(source|hint)_color$/)) return asColor(parameter, uniform);
  const [min, max] = rangeOf(hints);
  return parameter.type === 'number' && min <= max ? { ...parameter, min, max } : parameter;
}

// The types that an attribute can have.
import { memo } from '../../chain/memo.js';
import { quote } from '../../chain/suggest.js';
import { parseQuantity } from '../../chain/values.js';
import type { Insets } from '../../sources/sheet.js';

export interface AttributeType {
  /** What its property gives. A number that is written with a unit reads as its text. */
  readonly reflectsAs: 'string' | 'number' | 'boolean';
}

/** A type whose text is checked, and kept as a value. */
export interface ParsedType<Value> extends AttributeType {
  /** Takes trimmed, lower-case text. Gives nothing for a bad value. */
  parse(text: string): Value | undefined;
  /** What to write, for a message. */
  readonly expected: string;
  /** The value of the bare attribute. */
  readonly empty?: Value;
}

/** An attribute's value, or what is wrong with its text. Absent, it has neither. */
export function parseAttribute<Value>(
  name: string,
  type: ParsedType<Value>,
  written: string | null,
): { value?: Value; problem?: string } {
  const text = written?.trim().toLowerCase();
  if (!text) return { value: text === '' ? type.empty : undefined };
  const value = type.parse(text);
  if (value !== undefined) return { value };
  return { problem: `Bad value ${quote(written!)} for ${name}. Write ${type.expected}.` };
}

export const TEXT: AttributeType = { reflectsAs: 'string' };
export const FLAG: AttributeType = { reflectsAs: 'boolean' };
/** A number or a text that its user reads by its own rules, as `width` is. */
export const NUMERIC: AttributeType = { reflectsAs: 'number' };

function quantity(
  kind: 'number' | 'time',
  expected: string,
  accepts: (value: number) => boolean,
): ParsedType<number> {
  const parse = (text: string): number | undefined => {
    const value = parseQuantity(text, kind);
    return value !== undefined && accepts(value) ? value : undefined;
  };
  return { reflectsAs: 'number', parse, expected };
}

export const COUNT = quantity('number', 'a whole number from 1', (n) => n >= 1 && n % 1 === 0);
export const POSITIVE = quantity('number', 'a number above 0', (n) => n > 0);
export const NOT_NEGATIVE = quantity('number', 'a number from 0', (n) => n >= 0);
export const TIME = quantity('time', 'a time, such as 200ms or 0.2s', (n) => n >= 0);

export const REPETITIONS: ParsedType<number> = {
  reflectsAs: 'number',
  parse: (text) => (/^infinit[ey]$/.test(text) ? Infinity : NOT_NEGATIVE.parse(text)),
  expected: 'a number or infinite',
};

export function oneOf<Word extends string>(...words: Word[]): ParsedType<Word> {
  const parse = (text: string): Word | undefined => words.find((word) => word === text);
  return { reflectsAs: 'string', parse, expected: words.join(' or ') };
}

/** As on `<img>`, any other value is `anonymous`. */
export const CORS_MODE: ParsedType<string> = {
  ...oneOf('anonymous', 'use-credentials'),
  parse: (text) => (text === 'use-credentials' ? text : 'anonymous'),
  empty: 'anonymous',
};

/** An `<img>` gives back only a policy that the browser knows. */
export const REFERRER_POLICY: ParsedType<string> = {
  reflectsAs: 'string',
  parse: memo(
    (text) => Object.assign(new Image(), { referrerPolicy: text }).referrerPolicy || undefined,
  ),
  expected: 'a referrer policy, such as no-referrer',
};

function parseEasing(easing: string): string | undefined {
  try {
    return new KeyframeEffect(null, null, { easing }).getTiming().easing;
  } catch {
    return undefined;
  }
}

export const EASING: ParsedType<string> = {
  reflectsAs: 'string',
  parse: memo(parseEasing),
  expected: 'a CSS easing, such as ease-out',
};

function parseInsets(text: string): Insets | undefined {
  const sides = text.split(/[\s,]+/).map((side) => Math.round(parseQuantity(side, 'length') ?? -1));
  if (sides.length > 4 || sides.some((side) => side < 0)) return undefined;
  const [top, right = top, bottom = top, left = right] = sides;
  return [top, right, bottom, left];
}

export const SLICE: ParsedType<Insets | 'own'> = {
  reflectsAs: 'string',
  parse: parseInsets,
  expected: 'one to four insets in pixels',
  empty: 'own',
};

/** Whole pixels for both axes: `16`, or x and y, as in `16 24` and `16x24`. */
export function pixelPair(least: number): ParsedType<readonly [x: number, y: number]> {
  const parse = (text: string): [number, number] | undefined => {
    const numbers = text.replaceAll('px', '').split(/[\s,x×]+/);
    const [x, y = x, ...more] = numbers.map((number) => parseQuantity(number, 'number') ?? NaN);
    const sound = [x, y].every((number) => Number.isInteger(number) && number >= least);
    return sound && !more.length ? [x, y] : undefined;
  };
  return { reflectsAs: 'string', parse, expected: `one or two whole numbers from ${least}` };
}

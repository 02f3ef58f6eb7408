import { memo } from '../chain/memo.js';
import { quote } from '../chain/suggest.js';
import { parseQuantity } from '../chain/values.js';
import type { Insets } from '../sources/sheet.js';

/** How to read an attribute, and what to write in it. */
type Reader<T> = readonly [parse: (text: string) => T | undefined, wanted: string];

const number = (
  accepts: (value: number) => boolean,
  wanted: string,
  type: 'number' | 'time' = 'number',
): Reader<number> => [
  (text) => {
    const value = parseQuantity(text, type);
    return value !== undefined && accepts(value) ? value : undefined;
  },
  wanted,
];

const word = (...words: string[]): Reader<string> => [
  (text) => words.find((option) => option === text),
  words.join(' or '),
];

const count = number((value) => value >= 1 && value % 1 === 0, 'a whole number from 1');
const notNegative = number((value) => value >= 0, 'a number from 0');
const time = number((value) => value >= 0, 'a time, such as 200ms or 0.2s', 'time');

const easing = memo((text) => {
  try {
    return new KeyframeEffect(null, null, { easing: text }).getTiming().easing;
  } catch {
    return undefined;
  }
});

function insets(text: string): Insets | undefined {
  const sides = text.split(/[\s,]+/).map((side) => Math.round(parseQuantity(side, 'length') ?? -1));
  const [top, right = top, bottom = top, left = right] = sides;
  return sides.length > 4 || sides.some((side) => side < 0)
    ? undefined
    : [top, right, bottom, left];
}

const READERS = {
  columns: count,
  rows: count,
  fps: notNegative,
  repeat: [
    (text) => (/^infinit[ey]$/.test(text) ? Infinity : notNegative[0](text)),
    'a number or infinite',
  ] as Reader<number>,
  scale: number((value) => value > 0, 'a number above 0'),
  time: time,
  'effect-duration': time,
  'effect-easing': [easing, 'a CSS easing, such as ease-out'] as Reader<string>,
  motion: word('auto', 'always'),
  slice: [insets, 'one to four insets in pixels'] as Reader<Insets>,
  'slice-repeat': word('stretch', 'repeat', 'round'),
};

/** The typed values of an element's own attributes. One that is absent, empty or bad is undefined. */
export type Options = { [Name in keyof typeof READERS]?: ReturnType<(typeof READERS)[Name][0]> };

/** Reads an attribute into `options`, if it is one of these. Gives back what is wrong with it. */
export function readOption(
  options: Options,
  name: string,
  written: string | null,
): string | undefined {
  const [parse, wanted] = READERS[name as keyof Options] ?? [];
  if (!parse) return undefined;
  const text = written?.trim().toLowerCase();
  const value = ((options as Record<string, unknown>)[name] = text ? parse(text) : undefined);
  return text && value === undefined
    ? `Bad value ${quote(written!)} for ${name}. Write ${wanted}.`
    : undefined;
}

import { split } from './parse.js';
import { hasCssUnit, ITEM_SEPARATOR } from './values.js';

/** What CSS makes of one value on an element, or nothing where that is to stay as written. */
export type Compute = (word: string) => string | undefined;

/** Scripts set plain numbers in every frame. */
const PLAIN_NUMBERS = /^[-+\d.\s,]*$/;
const FUNCTION = /^(?!url\()[\w-]+\(/i;

/** A value with its relative lengths, `calc()` and `var()` worked out. */
export function computed(text: string, compute?: Compute): string {
  if (!compute || PLAIN_NUMBERS.test(text)) return text;
  const words = split(text, ITEM_SEPARATOR);
  const values = words.map((word) =>
    FUNCTION.test(word) || hasCssUnit(word) ? compute(word) : undefined,
  );
  return values.some(Boolean) ? words.map((word, i) => values[i] ?? word).join(' ') : text;
}

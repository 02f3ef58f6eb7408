export type Hashable =
  number | boolean | string | undefined | { key: number } | readonly Hashable[];

/** Odd numbers whose bits are well mixed, so that multiplying spreads each bit of a word. */
const LOW_MULTIPLIER = 0x9e3779b1;
const HIGH_MULTIPLIER = 0x85ebca77;

const SMALL_INTEGER_BITS = 0xfffff;

/** One double, seen as two words. */
const double = new Float64Array(1);
const words = new Int32Array(double.buffer);

/** The hash's low and high word. In variables, each value past 31 bits would be an allocation. */
const state = new Int32Array(2);

function addWord(word: number): void {
  const low = Math.imul(state[0] ^ word, LOW_MULTIPLIER);
  state[0] = low ^ (low >>> 15);
  const high = Math.imul((state[1] + word) ^ state[0], HIGH_MULTIPLIER);
  state[1] = high ^ (high >>> 13);
}

function addNumber(value: number): void {
  // Most are small counts of pixels. No double's high word is that small, so none is mistaken for one.
  if ((value & SMALL_INTEGER_BITS) === value) return addWord(value);
  double[0] = value;
  addWord(words[0]);
  addWord(words[1]);
}

/** Texts and lists end with their length, so that `[[1], 2]` and `[[1, 2]]` differ. */
function addList(parts: readonly Hashable[]): void {
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    if (typeof part === 'number') addNumber(part);
    else addOther(part);
  }
  addWord(~parts.length);
}

function addOther(part: Exclude<Hashable, number>): void {
  if (typeof part === 'string') {
    for (let i = 0; i < part.length; i++) addWord(part.charCodeAt(i));
    addWord(~part.length);
  } else if (typeof part !== 'object') {
    addNumber(Number(part ?? -1));
  } else if (Array.isArray(part)) {
    addList(part as Hashable[]);
  } else {
    addNumber((part as { key: number }).key);
  }
}

/**
 * A 53-bit key for a description. Texts as keys would double in length wherever a picture is read
 * twice.
 */
export function hash(...parts: Hashable[]): number {
  state[0] = 1;
  state[1] = 1;
  addList(parts);
  return (state[1] >>> 11) * 2 ** 32 + (state[0] >>> 0);
}

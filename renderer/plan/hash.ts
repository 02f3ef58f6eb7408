export type Hashable =
  number | boolean | string | undefined | { key: number } | readonly Hashable[];

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);
/** In variables, each value past 31 bits would be an allocation. */
const state = new Int32Array(2);

function addWord(word: number): void {
  const low = Math.imul(state[0] ^ word, 0x9e3779b1);
  const high = Math.imul((state[1] + word) ^ (state[0] = low ^ (low >>> 15)), 0x85ebca77);
  state[1] = high ^ (high >>> 13);
}

function addNumber(value: number): void {
  float[0] = value;
  addWord(words[0]);
  addWord(words[1]);
}

function add(part: Hashable): void {
  if (typeof part === 'string') {
    for (let i = 0; i < part.length; i++) addWord(part.charCodeAt(i));
    addWord(~part.length);
  } else if (typeof part !== 'object') {
    addNumber(+(part ?? -1));
  } else if (Array.isArray(part)) {
    for (let i = 0; i < part.length; i++) add(part[i] as Hashable);
    addWord(~part.length);
  } else {
    addNumber((part as { key: number }).key);
  }
}

/** A 53-bit key for a description. Texts as keys would double in length wherever a picture is read twice. */
export function hash(...parts: Hashable[]): number {
  state[0] = state[1] = 1;
  add(parts);
  return (state[1] >>> 11) * 2 ** 32 + (state[0] >>> 0);
}

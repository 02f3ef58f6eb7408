export type Hashable = number | boolean | string | undefined | { key: number } | readonly Hashable[];

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);
let low = 0;
let high = 0;

function addWord(word: number): void {
  low = Math.imul(low ^ word, 0x9e3779b1);
  low ^= low >>> 15;
  high = Math.imul(high + word ^ low, 0x85ebca77);
  high ^= high >>> 13;
}

function add(part: Hashable): void {
  if (typeof part === 'string') {
    for (let i = 0; i < part.length; i++) addWord(part.charCodeAt(i));
    addWord(~part.length);
  } else if (typeof part !== 'object') {
    float[0] = Number(part ?? -1);
    addWord(words[0]);
    addWord(words[1]);
  } else if ('key' in part) {
    add(part.key);
  } else {
    for (const item of part) add(item);
    addWord(~part.length);
  }
}

/** A 53-bit key for a description. Texts as keys would double in length wherever a picture is read twice. */
export function hash(...parts: Hashable[]): number {
  low = high = 1;
  add(parts);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

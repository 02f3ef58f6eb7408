// Cuts passages into letters, and paces them.
import { JOINED } from '../../../sources/text/words.js';
import { parentOf } from '../../dom/flat-tree.js';
import { type MotionStep, parseMotions } from './motions/index.js';
import { ICON, type Passage } from './passages.js';

/** A grapheme that is not white space, a word of a script that joins, or an icon. */
export interface Letter {
  index: number;
  node: Node;
  /** Its offset in a text node. */
  start: number;
  text: string;
  motions: readonly MotionStep[];
  /** The time since the letter before it: so many letters' worth, and `pause` milliseconds. */
  beats: number;
  pause: number;
}

/** In beats. */
const SENTENCE_REST = 7;
const CLAUSE_REST = 3;
const SENTENCE_END = /[\p{Sentence_Terminal}…]$/u;
const CLAUSE_END = /[\p{Terminal_Punctuation}—–]$/u;
/** A rest waits for these to pass, as in `"Run!" he said`. */
const CLOSING = /^[\p{Pe}\p{Pf}"']$/u;
/** Chinese and Japanese put no space after their punctuation. Elsewhere `3.14` has no rest. */
const FULL_WIDTH = /[\u3000-\u303f\uff00-\uff64]/;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}]+$/u;

let graphemeSegmenter: Intl.Segmenter | undefined;
let wordSegmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  graphemeSegmenter ??= new Intl.Segmenter();
  return Array.from(graphemeSegmenter.segment(text), ({ segment }) => segment);
}

function lettersOf(text: string): string[] {
  if (!JOINED.test(text)) return graphemesOf(text);
  wordSegmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  return [...wordSegmenter.segment(text)].flatMap(({ segment }) =>
    JOINED.test(segment) ? segment : graphemesOf(segment),
  );
}

function restAfter(text: string): number {
  if (SENTENCE_END.test(text)) return SENTENCE_REST;
  return CLAUSE_END.test(text) ? CLAUSE_REST : 0;
}

/** Counts the beats from each letter to the next. */
class Pacer {
  #isFirst = true;
  #followsSpace = false;
  #rest = 0;
  #restsWithoutSpace = false;

  /** A run of white space takes one beat. */
  addSpace(): void {
    this.#followsSpace = !this.#isFirst;
  }

  /** A joined word takes a beat for each of its graphemes, so all scripts read at one pace. */
  beatsBefore(text: string): number {
    const space = Number(this.#followsSpace);
    const length = JOINED.test(text) ? graphemesOf(text).length : 1;
    this.#isFirst = false;
    this.#followsSpace = false;
    if (!space && CLOSING.test(text)) return length;

    const ownRest = restAfter(text);
    const rest = space || (this.#restsWithoutSpace && !ownRest) ? this.#rest : 0;
    this.#rest = ownRest;
    this.#restsWithoutSpace = FULL_WIDTH.test(text);
    return space + rest + length;
  }
}

/** A text's letters, in reading order. */
export class Script {
  readonly letters: Letter[] = [];
  /** All the letters in a row. */
  readonly text: string;
  readonly moves: boolean;
  readonly problems = new Set<string>();
  /** For each node, the indices of its own letters: from the first, to after the last. */
  readonly #spans = new Map<Node, [number, number]>();

  constructor(readonly passages: readonly Passage[]) {
    const { letters } = this;
    const pacer = new Pacer();
    let pause = 0;
    for (const passage of passages) {
      const { node, speed } = passage;
      const { steps: motions, problems } = parseMotions(passage.motions);
      for (const problem of problems) this.problems.add(problem);
      const first = letters.length;
      let start = 0;
      pause += passage.pause;
      for (const text of lettersOf(passage.text)) {
        if (!BLANK.test(text)) {
          const beats = pacer.beatsBefore(text) / speed;
          letters.push({ index: letters.length, node, start, text, motions, beats, pause });
          pause = 0;
        } else if (/\s/.test(text)) {
          pacer.addSpace();
        }
        start += text.length;
      }
      if (!this.#spans.has(node)) this.#spans.set(node, [first, letters.length]);
    }
    this.text = letters.map(({ text }) => text).join('');
    this.moves = letters.some(({ motions }) => motions.length);
  }

  lettersIn(node: Node): Letter[] {
    return this.letters.slice(...(this.#spans.get(node) ?? [0, 0]));
  }

  /** The icon that a node is a part of, or else the first letter from the node's start on. */
  letterAt(node: Node): { letter: Letter; isIcon: boolean } {
    let known: Node | undefined = node;
    while (known && !this.#spans.has(known)) known = parentOf(known as Element);
    const [first, end] = (known && this.#spans.get(known)) ?? [0, 0];
    const letter = this.letters[first] ?? this.letters.at(-1);
    return { letter, isIcon: end > first && letter.text === ICON };
  }
}

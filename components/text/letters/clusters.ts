// Splits a word into the smallest parts that look the same when each is painted by itself.
import { memo } from '../../../chain/memo.js';
import { blankScratch } from '../../../sources/scratch.js';
import { type Font, gaugeFor, setFont } from '../../../sources/text/font.js';
import type { Lettering } from '../../../sources/text/text-ink.js';
import { glyphBounds, type Word } from '../../../sources/text/words.js';
import { graphemesOf, type Letter } from './script.js';

/** One letter, or several that share a glyph, as those of a ligature do. */
export interface Cluster {
  /** The first of them. */
  letter: Letter;
  word: Word;
  /** Its advance. */
  width: number;
}

/** Of 255. A glyph that is placed a quarter of a pixel off differs by less. */
const ALPHA_TOLERANCE = 100;
/** Every browser allows a canvas with sides this long. */
const MAX_SIDE = 4096;

type Run = Pick<Word, 'text' | 'direction'>;

/** The parts of a run between offsets, each with its distance from the run's left end. */
function splitAt(run: Run, offsets: number[], font: Font): { text: string; x: number }[] {
  const gauge = gaugeFor(font);
  const widthOf = (text: string): number => gauge.measureText(text).width;
  const whole = widthOf(run.text);
  return offsets.map((offset, i) => {
    const text = run.text.slice(offset, offsets[i + 1]);
    // Measured from its far end, a part has its kerning against the one before.
    const end = widthOf(run.text.slice(0, offsets[i + 1]));
    return { text, x: run.direction === 'rtl' ? whole - end : end - widthOf(text) };
  });
}

/** No API lists a font's ligatures, so the run is painted whole and in parts, and compared. */
function survivesSplit(run: Run, offsets: number[], font: Font): boolean {
  const bounds = glyphBounds(gaugeFor(font).measureText(run.text), 0, 0);
  const [x, y] = [1 - Math.floor(bounds.x), 1 - Math.floor(bounds.y)];
  const width = Math.min(Math.ceil(bounds.width) + 3, MAX_SIDE);
  const height = Math.min(Math.ceil(bounds.height) + 3, MAX_SIDE);
  const context = blankScratch(width, height);
  setFont(context, font);
  context.direction = run.direction;
  const [whole, parts] = [[0], offsets].map((cuts) => {
    context.clearRect(0, 0, width, height);
    for (const part of splitAt(run, cuts, font)) context.fillText(part.text, x + part.x, y);
    return context.getImageData(0, 0, width, height).data;
  });
  for (let alpha = 3; alpha < whole.length; alpha += 4) {
    if (Math.abs(whole[alpha] - parts[alpha]) > ALPHA_TOLERANCE) return false;
  }
  return true;
}

/** Takes the JSON of a run, its letters' offsets, its font and the version of the page's fonts. */
const cleanOffsets = memo((json): number[] => {
  const [run, offsets, font] = JSON.parse(json) as [Run, number[], Font];
  if (offsets.length < 2 || survivesSplit(run, offsets, font)) return offsets;
  return offsets.filter((offset) => !offset || survivesSplit(run, [0, offset], font));
});

/** The letters of a word, by the offsets in its painted text at which they start. */
function lettersByOffset(word: Word, letters: readonly Letter[]): Map<number, Letter> {
  const byOffset = new Map<number, Letter>();
  let offset = 0;
  let previous: Letter | undefined;
  for (const grapheme of graphemesOf(word.text)) {
    // `text-transform` may have changed the length, as from ß to SS.
    const source = word.start + (offset * (word.end - word.start)) / word.text.length;
    const letter = letters.findLast(({ start }) => start <= source) ?? letters[0];
    if (letter !== previous) byOffset.set(offset, letter);
    previous = letter;
    offset += grapheme.length;
  }
  return byOffset;
}

/** `letters` are those of the lettering's text node. There is at least one. */
export function clustersOf(lettering: Lettering, letters: readonly Letter[]): Cluster[] {
  const { font, fontsVersion } = lettering;
  return lettering.words.flatMap((word) => {
    const run = { text: word.text, direction: word.direction };
    const byOffset = lettersByOffset(word, letters);
    const offsets = cleanOffsets(JSON.stringify([run, [...byOffset.keys()], font, fontsVersion]));
    const parts = splitAt(run, offsets, font);
    const gauge = gaugeFor(font);
    return parts.map(({ text, x: fromLeft }, i) => {
      const metrics = gauge.measureText(text);
      const x = word.x + fromLeft;
      const part = { ...word, text, x, bounds: glyphBounds(metrics, x, word.y) };
      return { letter: byOffset.get(offsets[i])!, word: part, width: metrics.width };
    });
  });
}

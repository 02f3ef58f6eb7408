// Asks the browser where it has put each word of a text node.
import type { Rect } from '../../chain/picture.js';
import { isWebKit } from '../browser.js';

/** Text that is painted with one call: a word, or the part of one in one line and one direction. */
export interface Word {
  text: string;
  /** Its offsets in the text node. */
  start: number;
  end: number;
  /** The left end of its baseline. */
  x: number;
  y: number;
  direction: CanvasDirection;
  /** What its glyphs touch. */
  bounds: Rect;
}

export interface WordOptions {
  /** Takes a rectangle of the viewport to the picture. */
  locate(rect: DOMRectReadOnly): Rect;
  /** It has the text's font. */
  gauge: CanvasRenderingContext2D;
  ratio: number;
  direction: CanvasDirection;
  /** Applies `text-transform` to the text at an offset in the node. */
  transform(text: string, offset: number): string;
}

const WORD = /\S+/g;
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Letters of these scripts change their shape when they are painted apart. */
export const JOINED = /[\u0600-\u0dff\u1780-\u18af]/;
/** In CSS pixels. WebKit rounds each end of a range outward to a whole one. */
const WIDTH_TOLERANCE = 2;
/** Rectangles come in 64ths of a pixel. */
const SLACK = 0.05;

let segmenter: Intl.Segmenter | undefined;
/** One serves all: a document updates each of its live ranges on every change. */
let range: Range | undefined;

/** What glyphs touch, given the left end of their baseline. */
export function glyphBounds(metrics: TextMetrics, x: number, y: number): Rect {
  const left = Math.max(metrics.actualBoundingBoxLeft, 0);
  const right = Math.max(metrics.actualBoundingBoxRight, metrics.width);
  const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = metrics;
  return { x: x - left, y: y - ascent, width: left + right, height: ascent + descent };
}

export class WordFinder {
  readonly #node: Text;
  readonly #options: WordOptions;
  readonly #words: Word[] = [];
  /** The node's part of each line. */
  #lines?: Rect[];

  constructor(node: Text, options: WordOptions) {
    this.#node = node;
    this.#options = options;
  }

  words(): Word[] {
    for (const { 0: word, index } of this.#node.data.matchAll(WORD)) {
      const end = index + word.length;
      const rects = this.#rects(index, end);
      if (rects.length === 1) this.#add(index, end, rects[0]);
      else if (rects.length) this.#addParts(index, end);
    }
    return this.#words;
  }

  /** Where the baseline of a rectangle of this text lies. */
  #baselineOf(rect: Rect, metrics: TextMetrics): number {
    // From the middle, since the page may round the ascent to another pixel than a canvas does.
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = metrics;
    const baseline = rect.y + (rect.height - descent + ascent) / 2;
    // WebKit's rectangle takes in a line's odd pixel of leading, which lies below the text.
    return isWebKit() ? Math.ceil(baseline - 0.5) : Math.round(baseline);
  }

  #rects(start: number, end: number): Rect[] {
    range ??= new Range();
    range.setStart(this.#node, start);
    range.setEnd(this.#node, end);
    const rects = [...range.getClientRects()];
    // Left there, it would keep the node alive.
    range.selectNodeContents(document);
    return rects.filter(({ width }) => width > 0).map(this.#options.locate);
  }

  /** The offsets at which the text's graphemes start, and then its end. */
  #boundaries(start: number, end: number): number[] {
    segmenter ??= new Intl.Segmenter();
    const segments = segmenter.segment(this.#node.data.slice(start, end));
    return [...Array.from(segments, ({ index }) => start + index), end];
  }

  /** A word that wraps or changes direction, as a whole paragraph of Chinese does. */
  #addParts(start: number, end: number): void {
    const offsets = this.#boundaries(start, end);
    for (let first = 0; first < offsets.length - 1;) {
      const last = this.#endOfPart(offsets, first);
      const [rect] = this.#rects(offsets[first], offsets[last]);
      if (rect) this.#add(offsets[first], offsets[last], rect);
      first = last;
    }
  }

  /** The furthest boundary up to which the text has one rectangle, found in steps that adapt. */
  #endOfPart(offsets: number[], first: number): number {
    let last = first + 1;
    for (let step = 1; step >= 1;) {
      const end = offsets[last + step];
      if (end !== undefined && this.#rects(offsets[first], end).length <= 1) {
        last += step;
        step *= 2;
      } else {
        step /= 2;
      }
    }
    return last;
  }

  #add(start: number, end: number, rect: Rect): void {
    const { gauge, ratio, transform } = this.#options;
    const source = this.#node.data.slice(start, end);
    const text = transform(source, start);
    const metrics = gauge.measureText(text);
    const fits = Math.abs(metrics.width - rect.width) < WIDTH_TOLERANCE * ratio;
    // Where a change of case adds letters, WebKit's ranges no longer find them.
    const isWhole = fits || JOINED.test(text) || text.length !== source.length;
    const offsets = isWhole ? [] : this.#boundaries(start, end);
    if (offsets.length > 2) return this.#addGraphemes(offsets);

    const direction = this.#directionOf(start, end);
    const room = rect.width - metrics.width;
    const isRounded = fits && room > SLACK && direction === 'ltr' && isWebKit();
    const exact = isRounded ? this.#exactStart(start, rect, room) : undefined;
    // Spacing follows a letter, but a figure or a rounded range has its room on both sides.
    const x = exact ?? rect.x + room * (fits || /^\d$/.test(text) ? 0.5 : 0);
    const y = this.#baselineOf(rect, metrics);
    this.#words.push({ text, start, end, x, y, direction, bounds: glyphBounds(metrics, x, y) });
  }

  /**
   * WebKit rounds a part of a line outward, but not a whole one. So a word starts where its line does
   * or where the last word leads, if one of those is within the `room` of its rectangle.
   */
  #exactStart(start: number, rect: Rect, room: number): number | undefined {
    const { data } = this.#node;
    const isWithin = (x: number): boolean => x >= rect.x - SLACK && x <= rect.x + room + SLACK;
    this.#lines ??= this.#rects(0, data.length);
    const line = this.#lines.find(
      ({ x, y }) => isWithin(x) && Math.abs(y - rect.y) < rect.height / 2,
    );
    const last = this.#words.at(-1);
    if (line || last?.direction !== 'ltr') return line?.x;
    const space = data.slice(last.end, start).replace(/\s+/, ' ');
    const next = last.x + this.#options.gauge.measureText(last.text + space).width;
    return isWithin(next) ? next : undefined;
  }

  /** For a word whose hinted glyphs add up to another width at the picture's size than on the page. */
  #addGraphemes(offsets: number[]): void {
    for (const [index, end] of offsets.slice(1).entries()) {
      const [rect] = this.#rects(offsets[index], end);
      if (rect) this.#add(offsets[index], end, rect);
    }
  }

  /** Punctuation takes the direction of its neighbours, so only the layout can tell. */
  #directionOf(start: number, end: number): CanvasDirection {
    const { direction } = this.#options;
    const { data } = this.#node;
    if (RIGHT_TO_LEFT.test(data.slice(start, end))) return 'rtl';
    if (direction === 'ltr' || end - start === 1) return direction;
    const [first] = this.#rects(start, start + 1);
    const [last] = this.#rects(end - 1, end);
    return first && last && first.x < last.x ? 'ltr' : 'rtl';
  }
}

// `cues`: names for frames, which fire `fx-cue` when an animation reaches them.
import { quote } from '../../../chain/suggest.js';
import { findFrame } from '../../../sources/frames.js';
import { playhead, stepsOf } from '../../../sources/playhead.js';
import type { SheetSettings } from '../../../sources/sheet-source.js';
import type { Clip, Frame, Sheet } from '../../../sources/sheet.js';

const WORD = String.raw`"[^"]*"|'[^']*'|[^\s:,"']+`;
const WORDS = new RegExp(WORD, 'g');
/** One cue with its frames, up to a comma. */
const CUE = new RegExp(
  String.raw`\s*(${WORD})\s*:((?:\s*(?:${WORD})(?![^\s,]))+)\s*(?:,[\s,]*|$)`,
  'gy',
);

/** After a longer gap, as in a hidden tab, at most one pass is made up for. */
const LONG_GAP_MS = 1000;
/** An animation that skips to its end makes up for no more passes than this. */
const MAX_PASSES = 100;

type NamesByFrame = ReadonlyMap<Frame, readonly string[]>;

const unquote = (word: string): string => word.replace(/^(["'])(.*)\1$/s, '$2');

/** What is wrong is left out, and added to `problems`. */
export function parseCues(text: string, sheet: Sheet, problems: string[]): NamesByFrame {
  const names = new Map<Frame, string[]>();
  let length = 0;
  for (const [whole, name, frames] of text.matchAll(CUE)) {
    length += whole.length;
    for (const word of frames.match(WORDS)!.map(unquote)) {
      const frame = findFrame(sheet, word);
      if (frame) names.set(frame, [...new Set([...(names.get(frame) ?? []), unquote(name)])]);
      else
        problems.push(
          `Unknown frame ${quote(word)} in cues. The frames are 0 to ${sheet.frames.length - 1}.`,
        );
    }
  }
  if (length < text.length) {
    problems.push(
      `Cannot read ${quote(text.slice(length))} in cues. Write them as "hit: 10, step: 2 6".`,
    );
  }
  return names;
}

/** A clip with cues, as an element plays it. */
export interface CuedClip {
  readonly clip: Clip;
  readonly settings: SheetSettings;
  readonly names: NamesByFrame;
}

function stepAt({ clip, settings }: CuedClip, elapsed: number): number {
  return playhead(clip, elapsed, settings.fps, settings.repeat).step;
}

/** Keeps count of the steps that an animation has passed, so that no cue is lost or doubled. */
export class CueCounter {
  /** The last step whose cues have fired. */
  #step = -1;
  #elapsed = 0;

  restart(): void {
    this.#step = -1;
    this.#elapsed = 0;
  }

  /** For an animation that is first seen some way in, as on a shared clock. */
  join(cued: CuedClip, elapsed: number): void {
    if (stepAt(cued, elapsed) > 0) this.seek(cued, elapsed);
    else this.restart();
  }

  seek(cued: CuedClip, elapsed: number): void {
    this.#step = stepAt(cued, elapsed);
    this.#elapsed = elapsed;
  }

  /** The cues that have been reached since the last call, in order. */
  advance(cued: CuedClip, elapsed: number): string[] {
    const passes = elapsed - this.#elapsed > LONG_GAP_MS ? 1 : MAX_PASSES;
    this.#elapsed = elapsed;
    return this.#namesUpTo(cued, stepAt(cued, elapsed), passes);
  }

  /** All the cues that a finite animation has left. `end` is a time after its end. */
  finish(cued: CuedClip, end: number): string[] {
    return this.#namesUpTo(cued, stepAt(cued, end), MAX_PASSES);
  }

  #namesUpTo({ clip, names }: CuedClip, last: number, passes: number): string[] {
    const { frameAt, passStart } = stepsOf(clip, Infinity);
    const first = Math.max(this.#step + 1, last + 1 - passes * clip.frames.length);
    this.#step = Math.max(this.#step, last);

    const reached: string[] = [];
    for (let step = first; step <= last; step++) {
      const frame = frameAt(step);
      if (!names.has(frame)) continue;
      // A clip may hold a frame by naming it twice.
      let earliest = passStart(step);
      while (frameAt(earliest) !== frame) earliest++;
      if (earliest === step) reached.push(...names.get(frame)!);
    }
    return reached;
  }
}

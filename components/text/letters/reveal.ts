import { type Letter, Script } from './script.js';

export interface Pace {
  /** Letters a second. */
  rate: number;
  /** The milliseconds that each letter takes to arrive. */
  duration: number;
}

export interface RevealListener {
  letterCame(letter: Letter): void;
  ended(): void;
}

/** When each letter of a text comes. Times are those of the element's clock, in milliseconds. */
export class Reveal {
  #script = new Script([]);
  #pace: Pace = { rate: 1, duration: 0 };
  readonly #listener: RevealListener;
  /** When it started. Absent while it waits. */
  #origin?: number;
  #times: number[] = [];
  /** How many letters have come. */
  #count = 0;
  #ended = false;

  constructor(listener: RevealListener) {
    this.#listener = listener;
  }

  /** Some of the text has yet to show. */
  get unfinished(): boolean {
    return !this.#ended && this.#script.letters.length > 0;
  }

  get waiting(): boolean {
    return this.unfinished && this.#origin === undefined;
  }

  /** When the next letter comes, or else the last has settled. */
  get nextTime(): number {
    return this.#times[this.#count] ?? this.#endTime;
  }

  /** How far a letter has arrived, up to 1. Below 0, it has not come. */
  progressOf({ index }: Letter, time: number): number {
    const age = time - (this.#times[index] ?? Infinity);
    if (age < 0) return -1;
    return age < this.#pace.duration ? age / this.#pace.duration : 1;
  }

  /** It keeps its place in a text that begins as the last one did, and waits to start any other. */
  update(script: Script, pace: Pace, time: number): void {
    const old = this.#script;
    const goesOn = !!old.text && script.text.startsWith(old.text);
    if (goesOn) this.#passLetters(time);
    this.#script = script;
    this.#pace = pace;
    if (!goesOn) return this.rewind();
    this.#ended &&= script.letters.length <= old.letters.length;
    this.#count = Math.min(this.#count, script.letters.length);
    if (this.#origin !== undefined) this.#schedule(time);
  }

  rewind(): void {
    this.#origin = undefined;
    this.#times = [];
    this.#count = 0;
    this.#ended = false;
  }

  start(time: number): void {
    this.rewind();
    this.#origin = time;
    this.#schedule(time);
  }

  /** Goes to where it is at `time` if it started at 0, and reports none of the letters on the way. */
  seek(time: number): void {
    const hadEnded = this.#ended;
    this.start(0);
    this.#count = this.#times.findLastIndex((arrival) => arrival <= time) + 1;
    if (hadEnded && time >= this.#endTime) this.#showAll();
  }

  advance(time: number): void {
    this.#passLetters(time);
    if (time >= this.#endTime) this.finish();
  }

  finish(): void {
    if (!this.unfinished) return;
    this.#showAll();
    this.#listener.ended();
  }

  get #endTime(): number {
    return (this.#times.at(-1) ?? Infinity) + this.#pace.duration;
  }

  #showAll(): void {
    this.#origin ??= 0;
    this.#times = this.#script.letters.map(() => -Infinity);
    this.#count = this.#times.length;
    this.#ended = true;
  }

  #passLetters(time: number): void {
    while (this.#times[this.#count] <= time) {
      this.#listener.letterCame(this.#script.letters[this.#count++]);
    }
  }

  /** Times the letters that have not come. */
  #schedule(earliest: number): void {
    const times = this.#times.slice(0, this.#count);
    for (const { beats, pause } of this.#script.letters.slice(this.#count)) {
      const previous = times.at(-1) ?? this.#origin!;
      times.push(Math.max(earliest, previous + pause + (beats * 1000) / this.#pace.rate));
    }
    this.#times = times;
  }
}

// Aseprite's tags and slices count frames on the timeline of their source file. The exported list
// is another thing: it lacks empty frames, and holds several layers, tags or files in a row. Only
// the frames' names, such as `hero (body) #walk 3.aseprite`, lead back to the timelines.
import type { Frame } from '../../../sheet.js';

const EXTENSION = /\.[a-z]\w{0,7}$/i;
const SOURCE_EXTENSION = /\.ase(prite)?$/i;
const LAST_NUMBER = /(?<!\d)\d{1,9}$/;

/** Positions on a timeline, both included. */
export interface Range {
  from: number;
  to: number;
}

/** The frames of one file, layer or exported tag, in order. */
export interface Timeline {
  /** What its frames' names share. */
  title: string;
  frames: Frame[];
  /** Of each frame. They rise, with a gap for each empty frame that was left out. */
  positions: number[];
}

interface Name {
  title: string;
  /** NaN where it has none, as in the export of a single frame. */
  number: number;
}

function parseName(name: string): Name {
  const stem = name.replace(EXTENSION, '');
  const digits = LAST_NUMBER.exec(stem)?.[0];
  if (!digits) return { title: stem, number: NaN };
  return { title: stem.slice(0, -digits.length).replace(/[-_ .:/]$/, ''), number: Number(digits) };
}

export function lastPosition({ positions }: Timeline): number {
  return positions.at(-1)!;
}

export function hasGaps(timeline: Timeline): boolean {
  return lastPosition(timeline) >= timeline.frames.length;
}

export function framesIn({ frames, positions }: Timeline, { from, to }: Range): Frame[] {
  return frames.filter((_, i) => from <= positions[i] && positions[i] <= to);
}

/** Aseprite's own names end in the source file's extension, and count from 0. */
export function hasDefaultNames(frames: readonly Frame[]): boolean {
  return frames.every(({ name }) => SOURCE_EXTENSION.test(name));
}

/** A tool that sorts keys shuffles a hash. Where names hold the frame numbers, those decide. */
export function restoreOrder(frames: Frame[]): Frame[] {
  const numbers = frames.map(({ name }) => Number(name.match(/\d+/g)?.pop()));
  const first = numbers.includes(0) ? 0 : 1;
  const complete =
    new Set(numbers).size === frames.length &&
    numbers.every((number) => number - first < frames.length);
  if (complete) {
    const sorted: Frame[] = [];
    for (const [i, frame] of frames.entries()) sorted[numbers[i] - first] = frame;
    return sorted;
  }
  if (!hasDefaultNames(frames)) return frames;

  const byTitle = new Map<string, [number, Frame][]>();
  for (const frame of frames) {
    const { title, number } = parseName(frame.name);
    if (!byTitle.has(title)) byTitle.set(title, []);
    byTitle.get(title)!.push([number, frame]);
  }
  return [...byTitle.values()].flatMap((numbered) =>
    numbered.sort(([a], [b]) => a - b).map(([, frame]) => frame),
  );
}

/** The list cut wherever the title changes or the numbers start again. */
export function splitByTitle(frames: readonly Frame[]): Timeline[] {
  const names = frames.map(({ name }) => parseName(name));
  const fromZero = hasDefaultNames(frames) || names.some(({ number }) => number === 0);
  const timelines: Timeline[] = [];
  for (const [i, { title, number }] of names.entries()) {
    const position = (fromZero ? number : number - 1) || 0;
    const current = timelines.at(-1);
    if (current?.title === title && position > lastPosition(current)) {
      current.frames.push(frames[i]);
      current.positions.push(position);
    } else {
      timelines.push({ title, frames: [frames[i]], positions: [position] });
    }
  }
  return timelines;
}

/** The furthest position, up to `limit`, at which a tag ends. */
function reachOf(tags: readonly Range[], limit: number): number {
  return tags.reduce((reach, { to }) => (to <= limit ? Math.max(reach, to) : reach), -1);
}

/** The positions that rising numbers stand for. Users may count from 0, from 1, or from anything. */
function positionsOf(numbers: number[], tags: readonly Range[], byDefault: boolean): number[] {
  const listed = numbers.map((_, i) => i);
  const [first, last] = [numbers[0], numbers.at(-1)!];
  const gapless = last - first === numbers.length - 1;
  const reach = reachOf(tags, last);

  const tagsEndWithList = reach === numbers.length - 1;
  if (tagsEndWithList && (gapless || !byDefault)) return listed;
  if (byDefault || first === 0 || reach === last) return numbers;
  return first === 1 ? numbers.map((number) => number - 1) : listed;
}

/** The whole list as one timeline, where its numbers rise from end to end. */
export function numberedTimeline(frames: Frame[], tags: readonly Range[]): Timeline | undefined {
  const names = frames.map(({ name }) => parseName(name));
  const numbers = names.map(({ number }) => number);
  if (!numbers.every((number, i) => number > (numbers[i - 1] ?? -1))) return undefined;

  // Under default names another title is another layer or file, even if its numbers go on.
  const byDefault = hasDefaultNames(frames);
  const titles = new Set(names.map(({ title }) => title.replace(/ #.*/s, '')));
  if (byDefault && titles.size > 1) return undefined;
  return { title: names[0].title, frames, positions: positionsOf(numbers, tags, byDefault) };
}

export function listedTimeline(frames: Frame[]): Timeline {
  return { title: '', frames, positions: frames.map((_, i) => i) };
}

/** Whether tags count along the whole list, as in a sheet that a script has merged. */
export function tagsSpanList(
  frames: readonly Frame[],
  parts: readonly Timeline[],
  tags: readonly Range[],
): boolean {
  const reach = reachOf(tags, frames.length - 1);
  if (parts.some((part) => lastPosition(part) >= reach)) return false;
  // Under default names, a tag also outruns layers whose last frames were empty.
  return !hasDefaultNames(frames) || reach === frames.length - 1;
}

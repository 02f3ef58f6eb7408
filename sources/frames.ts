import type { Clip, Frame, Sheet } from './sheet.js';

const IMAGE_EXTENSION = /\.(png|jpe?g|gif|webp|avif|svg|bmp|tga|psd|ase(prite)?)$/i;
/** What follows the prefix in `walk1`, `walk_01` and `walk (1)`. */
const FRAME_NUMBER = /^[-_ .:/(]*\d+\)?$/;
const SEPARATE_NUMBER = /^[-_ .:/(]+\d+\)?$/;
const ANYTHING = /^/;

const exact = (name: string): string => name.normalize();
const stem = (name: string): string => exact(name).trim().replace(IMAGE_EXTENSION, '');
const loose = (name: string): string => stem(name).toLowerCase().replace(/\s+/g, ' ');
/** From the strictest, so that a name as the file spells it always finds its own frame. */
const SPELLINGS = [exact, stem, loose];

type Entries<T> = (readonly [name: string, value: T])[];

/** Every spelling of every name. Of equal names, the first wins. */
function indexOf<T>(entries: Entries<T>): Map<string, T> {
  const index = new Map<string, T>();
  for (const spell of SPELLINGS) {
    for (const [name, value] of entries) {
      const key = spell(name);
      if (!index.has(key)) index.set(key, value);
    }
  }
  return index;
}

/** Makes a search by name, whose index is built once for each sheet. */
function searchIn<T>(
  entriesOf: (sheet: Sheet) => Entries<T>,
): (sheet: Sheet, name: string) => T | undefined {
  const indexes = new WeakMap<Sheet, Map<string, T>>();
  return (sheet, name) => {
    const index = indexes.get(sheet) ?? indexOf(entriesOf(sheet));
    indexes.set(sheet, index);
    return SPELLINGS.map((spell) => index.get(spell(name))).find(Boolean);
  };
}

const frameByName = searchIn(({ frames, aliases = [] }) => [
  ...frames.map((frame) => [frame.name, frame] as const),
  ...aliases,
]);

const clipByName = searchIn(({ clips }) => [...clips]);

/** The frames whose names start with `text` and go on as `rest` says, in natural order. */
function clipByPrefix({ frames }: Sheet, text: string, rest: RegExp): Clip | undefined {
  for (const spell of [stem, loose]) {
    const prefix = spell(text);
    const members = frames.filter(({ name }) => {
      const spelled = spell(name);
      return spelled.startsWith(prefix) && rest.test(spelled.slice(prefix.length));
    });
    if (!members.length) continue;
    const { compare } = new Intl.Collator('en', { numeric: true });
    return { frames: members.sort((a, b) => compare(a.name, b.name)) };
  }
}

function clipByRange({ frames }: Sheet, text: string): Clip | undefined {
  if (loose(text) === 'all') return { frames };

  const [, first, last = first] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(text.trim()) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (!frames[from] || !frames[to]) return undefined;
  return { frames: from > to ? frames.slice(to, from + 1).reverse() : frames.slice(from, to + 1) };
}

/** By name or alias, with or without a file extension; else by index. */
export function findFrame(sheet: Sheet, text: string): Frame | undefined {
  const named = frameByName(sheet, text);
  if (named) return named;
  return /^\s*\d+\s*$/.test(text) ? sheet.frames[Number(text)] : undefined;
}

/** By tag; else numbered frames of that name; else `all` or a range of indices; else any prefix. */
export function findClip(sheet: Sheet, text: string): Clip | undefined {
  const tagged = clipByName(sheet, text);
  if (tagged) return tagged;
  const range = clipByRange(sheet, text);
  // The frame `10` is no member of the animation `1`, and `alligator` is none of `all`.
  if (range)
    return clipByPrefix(sheet, text, /\d\s*$/.test(text) ? SEPARATE_NUMBER : FRAME_NUMBER) ?? range;
  // Where `walk` has numbered frames of its own, `walk_back1` belongs to another animation.
  return clipByPrefix(sheet, text, FRAME_NUMBER) ?? clipByPrefix(sheet, text, ANYTHING);
}

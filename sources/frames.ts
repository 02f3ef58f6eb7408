import { MAX_FRAMES } from './sheet-format.js';
import type { Clip, Frame, Sheet } from './sheet.js';

const exact = (name: string): string => name.normalize();
const stem = (name: string): string =>
  exact(name)
    .trim()
    .replace(/\.(png|jpe?g|gif|webp|avif|svg|bmp|tga|psd|ase(prite)?)$/i, '');
const loose = (name: string): string => stem(name).toLowerCase();
/** From the strictest, so that a name as the file spells it always finds its own frame. */
const SPELLINGS = [exact, stem, loose];

const indexes = new WeakMap<object, Map<string, unknown>>();

/** Looks a name up in an index that is built once for each `owner`. Of equal names, the first wins. */
function lookUp<T>(owner: object, entries: () => [string, T][], text: string): T | undefined {
  let index = indexes.get(owner) as Map<string, T> | undefined;
  if (!index) {
    indexes.set(owner, (index = new Map()));
    const all = entries();
    for (const spell of SPELLINGS)
      for (const [name, value] of all) index.set(spell(name), index.get(spell(name)) ?? value);
  }
  return SPELLINGS.map((spell) => index.get(spell(text))).find(Boolean);
}

/** An image cut into equal cells, row by row. Cells have no names. */
export function gridSheet(width: number, height: number, columns: number, rows: number): Sheet {
  const [w, h] = [Math.floor(width / columns), Math.floor(height / rows)];
  if (
    !(w > 0 && h > 0 && columns * rows <= MAX_FRAMES) ||
    columns % 1 ||
    rows % 1 ||
    !columns ||
    !rows
  ) {
    throw new Error(
      `Cannot cut ${width} × ${height} pixels into ${columns} columns and ${rows} rows. ` +
        'Use whole numbers that give at most 100,000 frames, of a pixel or more.',
    );
  }
  const page = {};
  const frames = Array.from({ length: columns * rows }, (_, i): Frame => ({
    name: '',
    page,
    x: (i % columns) * w,
    y: Math.floor(i / columns) * h,
    width: w,
    height: h,
    turn: 0,
    left: 0,
    top: 0,
    fullWidth: w,
    fullHeight: h,
  }));
  return { frames, clips: new Map() };
}

/** By name or alias, with or without a file extension; else by index. */
export function findFrame(sheet: Sheet, text: string): Frame | undefined {
  const names = (): [string, Frame][] => [
    ...sheet.frames.map((frame): [string, Frame] => [frame.name, frame]),
    ...(sheet.aliases ?? []),
  ];
  return lookUp(sheet, names, text) ?? (/^\s*\d+\s*$/.test(text) ? sheet.frames[+text] : undefined);
}

/** By tag; else by name prefix, in natural order; else by a range of indices. */
export function findClip({ frames: all, clips }: Sheet, text: string): Clip | undefined {
  const tag = lookUp(clips, () => [...clips], text);
  if (tag) return tag;

  for (const spell of [stem, loose]) {
    const prefix = spell(text);
    const named = all.filter(({ name }) => spell(name).startsWith(prefix));
    // Where `walk` has numbered frames of its own, `walk_back1` belongs to another animation.
    const numbered = named.filter(({ name }) =>
      /^[-_ .:/(]*\d+\)?$/.test(spell(name).slice(prefix.length)),
    );
    if (named[0]) {
      const { compare } = new Intl.Collator('en', { numeric: true });
      return { frames: (numbered[0] ? numbered : named).sort((a, b) => compare(a.name, b.name)) };
    }
  }

  const [, from, to = from] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(text.trim()) ?? [];
  if (all[+from] && all[+to]) {
    return {
      frames: +from > +to ? all.slice(+to, +from + 1).reverse() : all.slice(+from, +to + 1),
    };
  }
}

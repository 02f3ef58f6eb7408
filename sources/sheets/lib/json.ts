import type { SheetFile } from '../../sheet-format.js';
import type { Frame, Page } from '../../sheet.js';
import { checked, counted, insetsAround, isTrue, number, refusePolygons } from './checks.js';

export type Rect = Partial<Record<'x' | 'y' | 'w' | 'h', unknown>>;

/** A frame as TexturePacker writes it, and Phaser and Aseprite after it. Any of it may be missing or of another type. */
export interface Entry {
  filename?: unknown;
  frame?: Rect;
  rotated?: unknown;
  spriteSourceSize?: Rect;
  sourceSize?: Rect;
  borders?: Record<string, unknown>;
  scale9Borders?: Rect;
  triangles?: unknown;
  duration?: unknown;
}

export type Named = [name: string, entry: Entry];

/** The objects in what should be a list of them. */
export function list<T>(value: T[] | undefined): Partial<T>[] {
  return Array.isArray(value) ? value.map((item) => item ?? {}) : [];
}

export function rect(value?: Rect): number[] {
  return [value?.x, value?.y, value?.w, value?.h].map(number);
}

/** The entries of the array or hash that `pick` finds, in the file's order. */
export function entriesOf<T>({ json, text }: SheetFile, pick: (json: T) => unknown): Named[] {
  const frames = pick(json as T) as Entry[];
  if (Array.isArray(frames))
    return list(counted(frames)).map((entry, i) => [String(entry.filename ?? i), entry]);
  // JavaScript moves keys that look like integers to the front, unless they are disguised.
  const disguise = counted(Object.keys(Object(frames)))[0].match(/^\d+$/) && text;
  const hash = disguise
    ? pick(JSON.parse(text.replace(/([{,]\s*")(\d+"\s*:)/g, '$1\\u0000$2')))
    : frames;
  return Object.entries(hash as Entry[]).map(([name, entry]) => [
    name.replace('\0', ''),
    entry ?? {},
  ]);
}

export function frameOf([name, entry]: Named, page: Page): Frame {
  const { borders, scale9Borders, spriteSourceSize: trim, sourceSize: full } = entry;
  if (entry.triangles) refusePolygons();
  const [x, y, width, height] = rect(entry.frame);
  const [left, top, fullWidth, fullHeight] = [
    trim?.x ?? 0,
    trim?.y ?? 0,
    full?.w ?? width,
    full?.h ?? height,
  ].map(number);
  const slice = borders
    ? ([
        number(borders.top ?? 0),
        number(borders.right ?? 0),
        number(borders.bottom ?? 0),
        number(borders.left ?? 0),
      ] as const)
    : scale9Borders
      ? insetsAround(rect(scale9Borders), fullWidth, fullHeight)
      : undefined;
  const duration = number(entry.duration);
  return checked({
    name,
    page,
    x,
    y,
    width,
    height,
    turn: isTrue(entry.rotated) ? 1 : 0,
    left,
    top,
    fullWidth,
    fullHeight,
    slice,
    duration: duration > 0 ? duration : undefined,
  });
}

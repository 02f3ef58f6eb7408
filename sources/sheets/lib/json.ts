import type { Frame, Insets, Page } from '../../sheet.js';
import { checked, counted, insetsAround, isFalse, isTrue, number } from './checks.js';
import { meshOf } from './mesh.js';

export type Rect = Partial<Record<'x' | 'y' | 'w' | 'h' | 'width' | 'height', unknown>>;

/** A frame as TexturePacker writes it, and Phaser and Aseprite after it. Any of it may be missing or of another type. */
export interface Entry {
  filename?: unknown;
  name?: unknown;
  frame?: Rect;
  rotated?: unknown;
  trimmed?: unknown;
  spriteSourceSize?: Rect;
  sourceSize?: Rect;
  borders?: Record<string, unknown>;
  scale9Borders?: Rect;
  verticesUV?: unknown;
  triangles?: unknown;
  duration?: unknown;
}

export type Named = [name: string, entry: Entry];

/** The objects in what should be a list of them. */
export function list<T>(value: T[] | undefined): Partial<T>[] {
  return Array.isArray(value) ? value.map((item) => item ?? {}) : [];
}

export function size(value?: Rect): number[] {
  return [number(value?.w ?? value?.width), number(value?.h ?? value?.height)];
}

export function rect(value?: Rect): number[] {
  return [number(value?.x), number(value?.y), ...size(value)];
}

/** JavaScript moves keys that look like integers to the front, unless they are disguised. */
function entriesInFileOrder(text: string): [string, Entry][] {
  const disguised = text.replace(/([{,]\s*")(\d+"\s*:)/g, '$1\\u0000$2');
  const entries = Object.entries<Entry>(JSON.parse(disguised).frames);
  return entries.map(([name, entry]) => [name.replace('\0', ''), entry]);
}

/** The entries of an array or hash. `text` is the file, where they are its top-level `frames`. */
export function entriesOf(frames: unknown, text = ''): Named[] {
  if (Array.isArray(frames)) {
    const entries = list<Entry>(counted(frames));
    return entries.map((entry, i) => [String(entry.filename ?? entry.name ?? i), entry]);
  }
  const entries = counted(Object.entries<Entry>(Object(frames)));
  const reordered = text && /^\d+$/.test(entries[0][0]);
  return (reordered ? entriesInFileOrder(text) : entries).map(([name, entry]) => [
    name,
    entry ?? {},
  ]);
}

type Trim = Pick<Frame, 'left' | 'top' | 'fullWidth' | 'fullHeight'>;

function trimOf(entry: Entry, width: number, height: number): Trim {
  // Exporters leave stale offsets in such a frame, and engines ignore them.
  if (isFalse(entry.trimmed)) return { left: 0, top: 0, fullWidth: width, fullHeight: height };
  const { spriteSourceSize: trimmed, sourceSize: full } = entry;
  return {
    left: number(trimmed?.x ?? 0),
    top: number(trimmed?.y ?? 0),
    fullWidth: number(full?.w ?? full?.width ?? width),
    fullHeight: number(full?.h ?? full?.height ?? height),
  };
}

function sliceOf({ borders, scale9Borders }: Entry, trim: Trim): Insets | undefined {
  if (borders) {
    const side = (name: string): number => number(borders[name] ?? 0);
    return [side('top'), side('right'), side('bottom'), side('left')];
  }
  if (scale9Borders) return insetsAround(rect(scale9Borders), trim.fullWidth, trim.fullHeight);
}

/** The numbers in a list of pairs or triples. */
function flatten(value: unknown): number[] {
  return [value].flat(2).map(number);
}

export function frameOf([name, entry]: Named, page: Page): Frame {
  const [x, y, width, height] = rect(entry.frame);
  const trim = trimOf(entry, width, height);
  const duration = number(entry.duration);
  const { verticesUV, triangles } = entry;
  return checked({
    name,
    page,
    x,
    y,
    width,
    height,
    turn: isTrue(entry.rotated) ? 1 : 0,
    ...trim,
    slice: sliceOf(entry, trim),
    duration: duration > 0 && duration < Infinity ? duration : undefined,
    mesh: triangles ? meshOf(name, flatten(verticesUV), flatten(triangles)) : undefined,
  });
}

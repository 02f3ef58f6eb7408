import type { SheetFile, SheetFormat } from '../sheet-format.js';
import type { Clip, Frame, Sheet } from '../sheet.js';
import { checked, insetsAround, number, refuse } from './lib/checks.js';
import { entriesOf, frameOf, list, rect, type Named, type Rect } from './lib/json.js';
import { pageOf } from './lib/paths.js';

interface Tag {
  name: unknown;
  from: unknown;
  to: unknown;
  direction: unknown;
  repeat: unknown;
}

/** A slice's shape from `frame` on. */
interface Key {
  frame: number;
  bounds: Rect;
  center: Rect;
}

interface Json {
  frames: unknown;
  meta?: { image?: unknown; frameTags?: Tag[]; slices?: { name: unknown; keys: Key[] }[] };
}

/** Tags count frames, and a tool that sorts keys shuffles a hash. Where names hold the frame numbers, those decide. */
function inOrder(entries: Named[]): Named[] {
  const numbers = entries.map(([name]) => number(name.match(/\d+/g)?.pop()));
  const first = numbers.includes(0) ? 0 : 1;
  const sorted: Named[] = [];
  for (const [i, entry] of entries.entries())
    if (numbers[i] - first < entries.length) sorted[numbers[i] - first] = entry;
  return Object.keys(sorted).length === entries.length ? sorted : entries;
}

function clipOf({ name, from, to, direction, repeat }: Partial<Tag>, all: Frame[]): Clip {
  const [first, last] = [number(from), number(to)];
  if (!all[first] || !all[last] || first > last)
    refuse(`tag "${name}" runs from ${from} to ${to}, of ${all.length} frames`);
  let frames: Frame[] | undefined;
  return {
    // On demand, since tags may overlap without limit.
    get frames() {
      if (!frames) {
        frames = all.slice(first, last + 1);
        if (/reverse/i.test(String(direction))) frames.reverse();
      }
      return frames;
    },
    pingpong: /ping/i.test(String(direction)),
    repeat: number(repeat) > 0 ? number(repeat) : undefined,
  };
}

/** The part of a frame that a slice bounds. */
function cut(frame: Frame, name: string, { bounds, center }: Partial<Key>): Frame {
  const [x, y, fullWidth, fullHeight] = rect(bounds);
  const span = (start: number, size: number, trim: number, stored: number): number[] => {
    const skipped = Math.min(Math.max(start - trim, 0), stored);
    return [
      skipped,
      Math.max(Math.min(start + size - trim, stored) - skipped, 0),
      Math.max(trim - start, 0),
    ];
  };
  const [dx, width, left] = span(x, fullWidth, frame.left, frame.width);
  const [dy, height, top] = span(y, fullHeight, frame.top, frame.height);
  const slice = center ? insetsAround(rect(center), fullWidth, fullHeight) : undefined;
  return checked({
    ...frame,
    name,
    x: frame.x + dx,
    y: frame.y + dy,
    width,
    height,
    left,
    top,
    fullWidth,
    fullHeight,
    slice,
  });
}

function read(file: SheetFile): Sheet {
  const { frames: listed, meta } = file.json as Json;
  const page = pageOf(file, meta?.image);
  const entries = entriesOf(file, (json: Json) => json.frames);
  const frames = (Array.isArray(listed) ? entries : inOrder(entries)).map((named) => {
    const frame = frameOf(named, page);
    // Inner padding surrounds the picture evenly, and counts in `frame` alone.
    const [, , width, height] = rect(named[1].spriteSourceSize);
    if (width < frame.width && height < frame.height) {
      frame.x += (frame.width - width) >> 1;
      frame.y += (frame.height - height) >> 1;
      checked(Object.assign(frame, { width, height }));
    }
    return frame;
  });

  const clips = new Map<string, Clip>();
  for (const tag of list(meta?.frameTags))
    if (!clips.has(String(tag.name))) clips.set(String(tag.name), clipOf(tag, frames));

  const aliases = new Map<string, Frame>();
  let ninePatch: Map<number, Partial<Key>> | undefined;
  for (const slice of list(meta?.slices)) {
    const [name, keys] = [String(slice.name), list(slice.keys)];
    const frame = frames[number(keys[0]?.frame)];
    if (frame && !aliases.has(name)) aliases.set(name, cut(frame, name, keys[0]));
    if (keys[0]?.center) ninePatch ??= new Map(keys.map((key) => [number(key.frame), key]));
  }
  // The first nine-patch slice also gives the whole frames their insets.
  let key: Partial<Key> | undefined;
  for (const [i, frame] of frames.entries()) {
    key = ninePatch?.get(i) ?? key;
    if (!key?.center) continue;
    const [[left, top], [x, y, w, h]] = [rect(key.bounds), rect(key.center)];
    frame.slice = insetsAround([left + x, top + y, w, h], frame.fullWidth, frame.fullHeight);
    checked(frame);
  }
  return { frames, clips, aliases };
}

export default { name: 'aseprite', read } satisfies SheetFormat;

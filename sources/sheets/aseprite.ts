import type { LoadedSheet, SheetFile, SheetFormat } from '../sheet-format.js';
import { applyNinePatch, type SliceJson, slicesAsFrames } from './lib/aseprite/slices.js';
import { readTags, type TagJson } from './lib/aseprite/tags.js';
import { restoreOrder } from './lib/aseprite/timelines.js';
import { entriesOf, type Entry, frameOf, list, rect, type Rect, size } from './lib/json.js';
import { sheetOf } from './lib/packed-source.js';
import { pageOf } from './lib/paths.js';

interface Json {
  frames: unknown;
  meta?: { image?: unknown; size?: Rect; frameTags?: TagJson[]; slices?: SliceJson[] };
}

/** Inner padding surrounds the picture evenly, and counts in `frame` alone. */
function withoutPadding(entry: Entry): Entry {
  const [x, y, paddedWidth, paddedHeight] = rect(entry.frame);
  const [w, h] = size(entry.spriteSourceSize);
  if (!(w < paddedWidth && h < paddedHeight)) return entry;
  const [left, top] = [Math.floor((paddedWidth - w) / 2), Math.floor((paddedHeight - h) / 2)];
  return { ...entry, frame: { x: x + left, y: y + top, w, h } };
}

function read(file: SheetFile): LoadedSheet {
  const { frames: listed, meta } = file.json as Json;
  const page = pageOf(file, { image: meta?.image, size: size(meta?.size) });
  const inFileOrder = entriesOf(listed, file.text).map(([name, entry]) =>
    frameOf([name, withoutPadding(entry)], page),
  );
  const frames = Array.isArray(listed) ? inFileOrder : restoreOrder(inFileOrder);

  const { clips, timelines } = readTags(list(meta?.frameTags), frames);
  const slices = list(meta?.slices);
  const aliases = slicesAsFrames(slices, timelines[0]);
  applyNinePatch(slices, timelines);
  return sheetOf(frames, clips, aliases);
}

export default { name: 'aseprite', read } satisfies SheetFormat;

import {
  type LoadedSheet,
  MAX_FRAMES,
  type SheetFile,
  type SheetFormat,
  type SheetPart,
} from '../sheet-format.js';
import type { Clip, Frame } from '../sheet.js';
import { refuse } from './lib/checks.js';
import { entriesOf, frameOf, list, type Rect, size } from './lib/json.js';
import { fileName, pageOf, resolve } from './lib/paths.js';
import { sheetOf } from './lib/packed-source.js';

const MAX_FILES = 1000;

interface Json {
  frames: unknown;
  animations?: Record<string, string[]>;
  meta?: { image?: unknown; size?: Rect; related_multi_packs?: string[] };
}

/** One file of a multi-pack. */
interface Pack extends SheetPart {
  links?: string[];
  animations?: Json['animations'];
}

interface Merged extends LoadedSheet {
  /** Holding the packs keeps them in the loader's cache. */
  packs: Pack[];
}

/** An animation may use the frames of any pack. Where several list it, the longest counts. */
function merge(packs: Pack[]): Merged {
  const frames = packs.flatMap((pack) => pack.frames);
  const byName = new Map<string, Frame>();
  for (const frame of frames) {
    const name = frame.name.normalize();
    if (!byName.has(name)) byName.set(name, frame);
  }

  const clips = new Map<string, Clip>();
  for (const [name, members] of packs.flatMap((pack) => Object.entries(pack.animations ?? {}))) {
    // Frames that were left out of the export leave their names behind.
    const found = list(members).flatMap((member) => byName.get(String(member).normalize()) ?? []);
    const longest = clips.get(name)?.frames.length ?? 0;
    if (found.length > longest) clips.set(name, { frames: found });
  }
  return { ...sheetOf(frames, clips), packs };
}

/** A pack that is linked back to may be reached under another URL, so it is identified by its content. */
function identify({ frames: [first] }: Pack): string {
  return `${fileName(first.page.image ?? '')} ${first.name}`;
}

type Open = (url: string) => Promise<Pack>;

/** A pack, and all that its links lead to. */
async function gather(first: Pack, url: string | undefined, open: Open): Promise<Pack[]> {
  const name = `Sheet ${url ? `"${url}"` : 'object'}`;
  const asked = new Set([url]);
  const packs = new Map([[identify(first), first]]);
  let frameCount = first.frames.length;

  // The loop also reaches the packs that it adds.
  for (const { links } of packs.values()) {
    const fresh = [...new Set(links)].filter((link) => !asked.has(link));
    for (const link of fresh) asked.add(link);
    if (asked.size > MAX_FILES) refuse(`${name}: it links over 1,000 files`, 'Split it.');

    for (const pack of await Promise.all(fresh.map(open))) {
      if (packs.has(identify(pack))) continue;
      packs.set(identify(pack), pack);
      frameCount += pack.frames.length;
    }
    if (frameCount > MAX_FRAMES) {
      refuse(`${name}: with its links it has over 100,000 frames`, 'Split it.');
    }
  }
  return [...packs.values()];
}

function samePacks(a: Pack[], b: Pack[]): boolean {
  return a.length === b.length && a.every((pack, i) => pack === b[i]);
}

/** Makes a pack's `join`, apart from `read` so that it does not hold the file's text. */
function joiner(pack: Pack, url?: string): SheetPart['join'] {
  let merged: Merged | undefined;
  return async (open) => {
    const packs = await gather(pack, url, open);
    // Another element's `sheetFiles` may lead the links elsewhere.
    if (!merged || !samePacks(merged.packs, packs)) merged = merge(packs);
    return merged;
  };
}

function read(file: SheetFile): SheetPart {
  const { frames, meta, animations } = file.json as Json;
  const page = pageOf(file, { image: meta?.image, size: size(meta?.size) });
  const pack: Pack = {
    ...sheetOf(entriesOf(frames, file.text).map((entry) => frameOf(entry, page))),
    animations,
    links: list(meta?.related_multi_packs).map((path) => resolve(file, String(path))),
  };
  pack.join = joiner(pack, file.url);
  return pack;
}

export default { name: 'texturepacker', read } satisfies SheetFormat;

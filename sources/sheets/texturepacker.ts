import { MAX_FRAMES, type SheetFile, type SheetFormat, type SheetPart } from '../sheet-format.js';
import type { Clip, Sheet } from '../sheet.js';
import { entriesOf, frameOf, list } from './lib/json.js';
import { pageOf, resolve } from './lib/paths.js';

const MAX_FILES = 1000;

interface Json {
  frames: unknown;
  animations?: Record<string, string[]>;
  meta?: { image?: unknown; related_multi_packs?: string[] };
}

interface Pack extends SheetPart {
  links?: string[];
  animations?: Json['animations'];
}

/** One sheet of several files. An animation may use the frames of any of them. */
function merge(packs: Pack[]): Sheet & { packs: Pack[] } {
  const frames = packs.flatMap((pack) => pack.frames);
  const byName = new Map(frames.map((frame) => [frame.name.normalize(), frame] as const).reverse());
  const clips = new Map<string, Clip>();
  for (const [name, names] of packs.flatMap((pack) => Object.entries(pack.animations ?? {}))) {
    // Frames that were left out of the export leave their names behind.
    const found = list(names).flatMap((frame) => byName.get(String(frame).normalize()) ?? []);
    if (found.length > (clips.get(name)?.frames.length ?? 0)) clips.set(name, { frames: found });
  }
  // Holding the packs keeps them in the loader's cache.
  return { frames, clips, packs };
}

/** Makes a pack's `join`, apart from `read` so that it does not hold the file's text. */
function joiner(self: Pack, url?: string): SheetPart['join'] {
  let joined: Sheet | undefined;
  return async (open) => {
    // By the URL that was asked for, and by image: a file that links back may be reached under another URL.
    const urls = new Set([url]);
    const identify = ({ frames: [first] }: Pack): string => `${first.page.image} ${first.name}`;
    const packs = new Map([[identify(self), self]]);
    let count = self.frames.length;
    for (const { links = [] } of packs.values()) {
      const fresh = links.filter((link) => !urls.has(link) && urls.add(link));
      if (urls.size > MAX_FILES)
        throw new Error(`Sheet "${url ?? links[0]}": it links over 1,000 files. Split it.`);
      for (const pack of await Promise.all(fresh.map(open))) {
        if (packs.has(identify(pack))) continue;
        packs.set(identify(pack), pack);
        count += pack.frames.length;
      }
      if (count > MAX_FRAMES)
        throw new Error(
          `Sheet "${url ?? links[0]}": with its links it has over 100,000 frames. Split it.`,
        );
    }
    return (joined ??= merge([...packs.values()]));
  };
}

function read(file: SheetFile): SheetPart {
  const { meta, animations } = file.json as Json;
  const page = pageOf(file, meta?.image);
  const pack: Pack = {
    frames: entriesOf(file, (json: Json) => json.frames).map((entry) => frameOf(entry, page)),
    clips: new Map(),
    animations,
    links: list(meta?.related_multi_packs).map((path) => resolve(file, String(path))),
  };
  pack.join = joiner(pack, file.url);
  return pack;
}

export default { name: 'texturepacker', read } satisfies SheetFormat;

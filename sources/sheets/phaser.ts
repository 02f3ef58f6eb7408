import type { LoadedSheet, SheetFile, SheetFormat } from '../sheet-format.js';
import { checkCount, counted } from './lib/checks.js';
import { entriesOf, frameOf, list, type Rect, size } from './lib/json.js';
import { pageOf } from './lib/paths.js';
import { sheetOf } from './lib/packed-source.js';

interface Json {
  textures: { image: unknown; size: Rect; frames: object }[];
}

function read(file: SheetFile): LoadedSheet {
  let total = 0;
  const frames = list((file.json as Json).textures).flatMap((texture) => {
    const count = Object.keys(texture.frames ?? {}).length;
    if (!count) return [];
    total += count;
    checkCount(total);

    const page = pageOf(file, { image: texture.image, size: size(texture.size) });
    return entriesOf(texture.frames).map((entry) => frameOf(entry, page));
  });
  return sheetOf(counted(frames));
}

export default { name: 'phaser', read } satisfies SheetFormat;

import type { SheetFile, SheetFormat } from '../sheet-format.js';
import type { Sheet } from '../sheet.js';
import { checkCount, counted } from './lib/checks.js';
import { entriesOf, frameOf, list } from './lib/json.js';
import { pageOf } from './lib/paths.js';

interface Json {
  textures: { image: unknown; frames: object }[];
}

function read(file: SheetFile): Sheet {
  let count = 0;
  const frames = list((file.json as Json).textures).flatMap(({ image, frames: json }) => {
    const size = Object.keys(json ?? {}).length;
    checkCount((count += size));
    const page = pageOf(file, image);
    return size
      ? entriesOf({ ...file, json, text: '' }, (own) => own).map((entry) => frameOf(entry, page))
      : [];
  });
  return { frames: counted(frames), clips: new Map() };
}

export default { name: 'phaser', read } satisfies SheetFormat;

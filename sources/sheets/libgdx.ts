import type { LoadedSheet, SheetFile, SheetFormat } from '../sheet-format.js';
import type { Clip, Frame, Page } from '../sheet.js';
import { type Block, blocksOf, hasPosition, isPage } from './lib/atlas-blocks.js';
import { checked, counted, isFalse, isTrue, number, refuse } from './lib/checks.js';
import { pageOf } from './lib/paths.js';
import { sheetOf } from './lib/packed-source.js';

/** A frame with the name that it shares, and its place among those that do. */
interface Region {
  name: string;
  index: number;
  frame: Frame;
}

/** The numbers under these keys. Absent keys give none. */
function numbers({ fields }: Block, ...keys: string[]): number[] {
  return keys.flatMap((key) => fields.get(key)?.split(',').map(number) ?? []);
}

/** `rotate` is a boolean, or degrees counter-clockwise. */
function turnOf({ name, fields }: Block): Frame['turn'] {
  const rotate = fields.get('rotate') ?? 'false';
  if (isFalse(rotate)) return 0;
  if (isTrue(rotate) || number(rotate) === 90) return -1;
  if (number(rotate) === 270) return 1;
  // Only Spine's polygon packing gives other turns, and its meshes are not in the atlas.
  refuse(`"${name}" has "rotate: ${rotate}"`, 'Export it with rectangles, not polygons.');
}

/** The new syntax has `bounds` and `offsets`, where the old has `xy`, `size`, `offset` and `orig`. */
function regionOf(block: Block, page: Page): Region {
  const { name, fields } = block;
  const [x, y, width, height] = numbers(block, 'bounds', 'xy', 'size');
  const [left = 0, bottom = 0, ...listed] = numbers(block, 'offsets', 'offset');
  const hasFullSize = fields.has('offsets') || fields.has('orig');
  const [fullWidth, fullHeight] = hasFullSize
    ? [...listed, ...numbers(block, 'orig')]
    : [width, height];
  const [splitLeft, splitRight, splitTop, splitBottom] = numbers(block, 'split');
  const index = number(fields.get('index'));

  const frame = checked({
    // The packer took the index from the end of the file's name.
    name: index >= 0 ? `${name}_${index}` : name,
    page,
    x,
    y,
    width,
    height,
    turn: turnOf(block),
    left,
    top: fullHeight - height - bottom,
    fullWidth,
    fullHeight,
    slice: fields.has('split') ? [splitTop, splitRight, splitBottom, splitLeft] : undefined,
  });
  return { name, index, frame };
}

/** The old syntax leaves nothing out, so a last region that lacks what the first has was cut short. */
function isCutOff(last: Block, first: Block): boolean {
  if (!hasPosition(last)) return true;
  const lacks = (key: string): boolean => first.fields.has(key) && !last.fields.has(key);
  return !last.fields.has('bounds') && ['size', 'orig', 'offset'].some(lacks);
}

function regionsOf(file: SheetFile): Region[] {
  const blocks = blocksOf(file.text);
  if (!blocks.length || !isPage(blocks[0])) refuse('it does not start with the name of an image');
  const last = blocks.at(-1)!;
  if (isCutOff(last, blocks[1])) refuse(`it is cut off at "${last.name}"`);

  const regions: Region[] = [];
  let page: Page = {};
  for (const block of blocks) {
    if (isPage(block)) {
      const premultiplied = isTrue(block.fields.get('pma'));
      page = pageOf(file, { image: block.name, size: numbers(block, 'size'), premultiplied });
    } else {
      regions.push(regionOf(block, page));
    }
  }
  return counted(regions);
}

/** Indexed regions that share a name are an animation. The name alone is also its first frame. */
function read(file: SheetFile): LoadedSheet {
  const regions = regionsOf(file);
  const indexed = regions.filter(({ index }) => index >= 0).sort((a, b) => a.index - b.index);

  const clips = new Map<string, Clip & { frames: Frame[] }>();
  const aliases = new Map<string, Frame>();
  for (const { name, frame } of indexed) {
    if (!clips.has(name)) {
      clips.set(name, { frames: [] });
      aliases.set(name, frame);
    }
    clips.get(name)!.frames.push(frame);
  }
  return sheetOf(
    regions.map(({ frame }) => frame),
    clips,
    aliases,
  );
}

export default { name: 'libgdx', read } satisfies SheetFormat;

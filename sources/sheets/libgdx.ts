import type { SheetFile, SheetFormat } from '../sheet-format.js';
import type { Clip, Frame, Page, Sheet } from '../sheet.js';
import { checkCount, checked, counted, isTrue, number, refuse } from './lib/checks.js';
import { pageOf } from './lib/paths.js';

/** A known key, or one of the user's own, whose values are numbers. Any other line is a name, even with a colon. */
const FIELD =
  /^(?:(format|filter|repeat|pma|rotate|xy|size|bounds|orig|offsets?|index|split)\s*:|(\w+)\s*:(?=[-\d\s,.]+$))(.*)/i;

/** A page or a region: a name, and the fields under it. */
interface Block {
  name: string;
  fields: Map<string, string>;
  afterBlank: boolean;
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let afterBlank = true;
  let regions = 0;
  for (const line of text.split(/\r\n?|\n/)) {
    const name = line.trim();
    const [, known, own, value] = FIELD.exec(name) ?? [];
    const key = (known ?? own)?.toLowerCase();
    const block = blocks.at(-1);
    if (key && block) {
      if (known && block.fields.has(key))
        refuse(`"${block.name}" has "${key}" twice`, 'Look for a lost name, or one with a colon.');
      if (key === 'xy' || key === 'bounds') checkCount(++regions);
      block.fields.set(key, value.trim());
    } else if (name) {
      // At most, each region has a page to itself.
      checkCount(blocks.push({ name, fields: new Map(), afterBlank }) / 2);
    }
    afterBlank = !name;
  }
  return blocks;
}

function frameOf({ name, fields }: Block, page: Page): Frame {
  const numbers = (...keys: string[]): number[] =>
    keys.flatMap((key) => fields.get(key)?.split(',').map(number) ?? []);
  const [x, y, width, height] = numbers('bounds', 'xy', 'size');
  const [left = 0, bottom = 0, ...full] = numbers('offsets', 'offset');
  const [fullWidth, fullHeight] = [
    ...full,
    ...numbers('orig'),
    ...(fields.has('offsets') || fields.has('orig') ? [] : [width, height]),
  ];
  const rotate = fields.get('rotate') ?? '0';
  const turn = isTrue(rotate) || +rotate === 90 ? -1 : +rotate === 270 ? 1 : 0;
  if (!turn && !/^(0|false)$/i.test(rotate))
    refuse(`"${name}" has "rotate: ${rotate}"`, 'Export it with rectangles, not polygons.');
  const split = numbers('split');
  const slice = split.length ? ([split[2], split[1], split[3], split[0]] as const) : undefined;
  return checked({
    name,
    page,
    x,
    y,
    width,
    height,
    turn,
    left,
    top: fullHeight - height - bottom,
    fullWidth,
    fullHeight,
    slice,
  });
}

function read(file: SheetFile): Sheet {
  const blocks = blocksOf(file.text);
  const isPage = ({ fields, afterBlank }: Block): boolean =>
    afterBlank && !fields.has('xy') && !fields.has('bounds');
  if (!isPage(blocks[0])) refuse('it does not start with the name of an image');
  // The old syntax leaves nothing out, so a last region that lacks what the first has was cut short.
  const last = blocks.at(-1)!;
  const lacks = (key: string): boolean => blocks[1].fields.has(key) && !last.fields.has(key);
  if (
    isPage(last) ||
    (!last.fields.has('bounds') &&
      (!last.fields.has('xy') || ['size', 'orig', 'offset'].some(lacks)))
  ) {
    refuse(`it is cut off at "${last.name}"`);
  }

  const frames: Frame[] = [];
  const series = new Map<string, [number, Frame][]>();
  let page: Page;
  for (const block of blocks) {
    const { name, fields } = block;
    if (isPage(block)) {
      page = pageOf(file, name, isTrue(fields.get('pma')));
      continue;
    }
    const frame = frameOf(block, page!);
    const index = number(fields.get('index'));
    frames.push(frame);
    if (index >= 0) {
      // The packer took the index from the end of the file's name.
      frame.name += `_${index}`;
      series
        .set(name, series.get(name) ?? [])
        .get(name)!
        .push([index, frame]);
    }
  }

  const clips = new Map<string, Clip>();
  const aliases = new Map<string, Frame>();
  for (const [name, members] of series) {
    const ordered = members.sort(([a], [b]) => a - b).map(([, frame]) => frame);
    clips.set(name, { frames: ordered });
    aliases.set(name, ordered[0]);
  }
  return { frames: counted(frames), clips, aliases };
}

export default { name: 'libgdx', read } satisfies SheetFormat;

// The syntax of a libGDX or Spine atlas: names, each with `key: value` lines under it.
import { checkCount, refuse } from './checks.js';

const KNOWN_FIELD =
  /^(format|filter|repeat|pma|rotate|xy|size|bounds|orig|offsets?|index|split)\s*:(.*)/i;
/** Users add fields of their own. One whose values are numbers is never taken for a name. */
const NUMERIC_FIELD = /^\w+\s*:[-\d\s,.]+$/;
const ANY_FIELD = /^\w+\s*:/;

/** A page or a region. */
export interface Block {
  name: string;
  /** By their keys in lower case. */
  fields: Map<string, string>;
  afterBlank: boolean;
}

export function hasPosition({ fields }: Block): boolean {
  return fields.has('xy') || fields.has('bounds');
}

export function isPage(block: Block): boolean {
  return block.afterBlank && !hasPosition(block);
}

function addField({ name, fields }: Block, key: string, value: string): void {
  if (fields.has(key)) {
    refuse(`"${name}" has "${key}" twice`, 'Look for a lost name, or one with a colon.');
  }
  fields.set(key, value);
}

function split(text: string): Block[] {
  const blocks: Block[] = [];
  let afterBlank = true;
  let regions = 0;
  for (const untrimmed of text.split(/\r\n?|\n/)) {
    const line = untrimmed.trim();
    const [, key, value] = KNOWN_FIELD.exec(line) ?? [];
    const block = blocks.at(-1);
    if (key) {
      if (/^(xy|bounds)$/i.test(key)) regions++;
      if (block) addField(block, key.toLowerCase(), value.trim());
    } else if (line && !NUMERIC_FIELD.test(line)) {
      blocks.push({ name: line, fields: new Map(), afterBlank });
    }
    // At most, each region has a page to itself.
    checkCount(Math.max(regions, blocks.length / 2));
    afterBlank = !line || !blocks.length;
  }
  return blocks;
}

/** `ui:ok` is a name and `author: Zoé` is a field. Only a name has a position of its own. */
function isUserField(block: Block, previous: Block): boolean {
  if (block.afterBlank || !ANY_FIELD.test(block.name)) return false;
  const previousLacksPosition = !previous.afterBlank && !hasPosition(previous);
  return !hasPosition(block) || previousLacksPosition;
}

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const block of split(text)) {
    const previous = blocks.at(-1);
    if (previous && isUserField(block, previous)) {
      for (const [key, value] of block.fields) addField(previous, key, value);
    } else {
      blocks.push(block);
    }
  }
  return blocks;
}

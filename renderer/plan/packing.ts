/** Anything with a size in pixels. */
export interface Sized {
  readonly width: number;
  readonly height: number;
}

export interface Cell<Item> {
  item: Item;
  x: number;
  y: number;
}

export interface Packing<Item> extends Sized {
  cells: Cell<Item>[];
}

/** Rows are a little longer than a square's side, since they seldom fill. */
const ROW_SLACK = 1.1;

function rowLength(items: readonly Sized[], side: number): number {
  let area = 0;
  for (const { width, height } of items) area += width * height;
  return Math.min(side, Math.sqrt(area) * ROW_SLACK);
}

/**
 * Packs items into rows, tallest first, in as many squares of `side` as they need. An item that is
 * larger than a square makes its own larger.
 */
export function pack<Item extends Sized>(items: readonly Item[], side: number): Packing<Item>[] {
  const limit = rowLength(items, side);
  const packings: Packing<Item>[] = [];
  let cells: Cell<Item>[] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const item of items.toSorted((a, b) => b.height - a.height)) {
    if (x > 0 && x + item.width > limit) [x, y] = [0, height];
    if (y > 0 && y + item.height > side) {
      packings.push({ cells, width, height });
      cells = [];
      [x, y, width, height] = [0, 0, 0, 0];
    }
    cells.push({ item, x, y });
    width = Math.max(width, x + item.width);
    height = Math.max(height, y + item.height);
    x += item.width;
  }
  if (cells.length) packings.push({ cells, width, height });
  return packings;
}

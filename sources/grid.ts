import type { Size } from './scene.js';
import { type LoadedSheet, MAX_FRAMES } from './sheet-format.js';
import { SheetSource } from './sheet-source.js';
import type { Frame } from './sheet.js';

/** In image pixels, as x and y. */
type Pair = readonly [x: number, y: number];

export interface Grid {
  columns?: number;
  rows?: number;
  /** Stands in for `columns` and `rows`. */
  cellSize?: Pair;
  /** Between cells. */
  cellGap?: Pair;
  /** Around them all. */
  cellMargin?: Pair;
}

/** The cells along one side of the image. */
interface Axis {
  count: number;
  size: number;
  startOf(cell: number): number;
}

export function isGrid({ columns = 1, rows = 1, cellSize, cellGap, cellMargin }: Grid): boolean {
  return columns * rows > 1 || !!(cellSize ?? cellGap ?? cellMargin);
}

function axisOf(length: number, axis: 0 | 1, grid: Grid): Axis {
  const gap = grid.cellGap?.[axis] ?? 0;
  const margin = grid.cellMargin?.[axis] ?? 0;
  const given = [grid.columns, grid.rows][axis] ?? 1;
  const size = grid.cellSize?.[axis] ?? Math.floor((length - 2 * margin + gap) / given) - gap;
  // As Phaser and Tiled count: the far margin may be missing.
  const count = grid.cellSize ? Math.floor((length - margin + gap) / (size + gap)) : given;
  return { count, size, startOf: (cell) => margin + cell * (size + gap) };
}

function isSound({ count, size }: Axis): boolean {
  return Number.isInteger(count) && count > 0 && size > 0;
}

function describe({ columns = 1, rows = 1, cellSize, cellGap, cellMargin }: Grid): string {
  const cells = cellSize
    ? `cells of ${cellSize.join(' × ')}`
    : `${columns} columns and ${rows} rows`;
  return cellGap || cellMargin ? `${cells}, with this gap and margin` : cells;
}

/** An image cut into equal cells, row by row. Cells have no names. */
export function gridSheet([imageWidth, imageHeight]: Size, grid: Grid): LoadedSheet {
  const across = axisOf(imageWidth, 0, grid);
  const down = axisOf(imageHeight, 1, grid);
  const length = across.count * down.count;
  if (!isSound(across) || !isSound(down) || length > MAX_FRAMES) {
    throw new Error(
      `Cannot cut ${imageWidth} × ${imageHeight} pixels into ${describe(grid)}. ` +
        'Use whole numbers that give at most 100,000 frames, of a pixel or more.',
    );
  }

  const page = {};
  const cell = (_: unknown, i: number): Frame => ({
    name: '',
    page,
    x: across.startOf(i % across.count),
    y: down.startOf(Math.floor(i / across.count)),
    width: across.size,
    height: down.size,
    turn: 0,
    left: 0,
    top: 0,
    fullWidth: across.size,
    fullHeight: down.size,
  });
  return {
    frames: Array.from({ length }, cell),
    clips: new Map(),
    createSource: (selection, settings) => new SheetSource(selection, settings),
  };
}

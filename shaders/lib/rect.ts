import type { Rect } from '../../chain/picture.js';

export type Point = readonly [x: number, y: number];

/** Top left, top right, bottom left and bottom right. */
export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x, y + height],
    [x + width, y + height],
  ];
}

/** The least rectangle that holds the points. */
export function around(points: readonly Point[]): Rect {
  const across = points.map(([x]) => x);
  const down = points.map(([, y]) => y);
  const x = Math.min(...across);
  const y = Math.min(...down);
  return { x, y, width: Math.max(...across) - x, height: Math.max(...down) - y };
}

/** A rectangle grown by drawn pixels across and down, and then out to a grid of `step`. */
export function padded(
  { x, y, width, height }: Rect,
  across: number,
  down = across,
  step = 1,
): Rect {
  const left = Math.floor((x - across) / step) * step;
  const top = Math.floor((y - down) / step) * step;
  return {
    x: left,
    y: top,
    width: Math.ceil((x + width + across) / step) * step - left,
    height: Math.ceil((y + height + down) / step) * step - top,
  };
}

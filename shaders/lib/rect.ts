import type { Rect } from '../../chain/picture.js';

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

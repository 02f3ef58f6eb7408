import { type Band, bandsOf } from '../../../sources/nine-slice.js';
import { context2d, cut, paintUpright } from '../../../sources/paint.js';
import type { PaintOptions, Pixels, Slice } from '../../../sources/scene.js';

export function paintSliced(
  pixels: Pixels,
  slice: Slice,
  options: PaintOptions,
): HTMLCanvasElement {
  const { fullWidth, fullHeight } = pixels.frame;
  const { width, height } = options;
  const [top, right, bottom, left] = slice.insets;
  // As in CSS, corners that do not fit shrink together.
  const zoom = Math.min(options.zoom, width / (left + right), height / (top + bottom));
  const detail = pixels.bitmap.vector ? Math.ceil(zoom) : 1;
  const upright = paintUpright(pixels, fullWidth * detail, fullHeight * detail);
  const context = context2d(width, height);
  context.imageSmoothingEnabled = !options.pixelated;

  const paintPart = (column: Band, row: Band): void => {
    const [x, y] = [column.start * detail, row.start * detail];
    const part = cut(upright, x, y, column.length * detail, row.length * detail);
    for (const across of column.spans) {
      for (const down of row.spans) {
        const origin = [across.from * detail, down.from * detail] as const;
        const extent = [across.length * detail, down.length * detail] as const;
        context.drawImage(part, ...origin, ...extent, across.to, down.to, across.size, down.size);
      }
    }
  };

  const bands = (length: number, startInset: number, endInset: number, size: number): Band[] =>
    bandsOf({ length, startInset, endInset, size, zoom, repeat: slice.repeat });
  const rows = bands(fullHeight, top, bottom, height);
  for (const column of bands(fullWidth, left, right, width)) {
    for (const row of rows) paintPart(column, row);
  }
  return context.canvas;
}

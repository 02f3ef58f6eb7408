// Draws a frame on a 2D canvas: for nine-slices, vector images, huge images and the fallback.
import { createCanvas } from './canvas.js';
import { type Band, bandsOf } from './nine-slice.js';
import type { PaintOptions, Pixels, Slice } from './scene.js';

/** Every browser allows a canvas with sides this long. */
const MAX_CUT = 4096;
/** Firefox rounds an SVG's drawn size up, so a float's error would add a pixel to it. */
const JUST_UNDER = 1 - 1e-6;

export function context2d(width: number, height: number): CanvasRenderingContext2D {
  return createCanvas(width, height).getContext('2d')!;
}

/** A part of an image, alone. `drawImage` mixes in the pixels around a rectangle that it scales. */
function cut(
  source: CanvasImageSource,
  x: number,
  y: number,
  width: number,
  height: number,
): HTMLCanvasElement {
  const context = context2d(width, height);
  context.drawImage(source, -x, -y);
  return context.canvas;
}

/** The frame alone, upright and untrimmed. */
export function paintUpright(
  { bitmap, frame }: Pick<Pixels, 'bitmap' | 'frame'>,
  width: number,
  height: number,
  { pixelated = false } = {},
): HTMLCanvasElement {
  const context = context2d(width, height);
  context.imageSmoothingEnabled = !(pixelated && width > frame.fullWidth);
  const [across, down] = frame.turn ? [frame.height, frame.width] : [frame.width, frame.height];
  context.imageSmoothingQuality = width < frame.fullWidth ? 'high' : 'low';
  context.scale(width / frame.fullWidth, height / frame.fullHeight);
  context.translate(frame.left + frame.width / 2, frame.top + frame.height / 2);
  context.rotate((-frame.turn * Math.PI) / 2);
  context.translate(-across / 2, -down / 2);

  const { source } = bitmap;
  const hasNeighbours = across * down < bitmap.width * bitmap.height;
  if (bitmap.vector) {
    // Browsers disagree on a source rectangle in an SVG that has no size of its own.
    context.rect(0, 0, across, down);
    context.clip();
    context.translate(-frame.x, -frame.y);
    context.drawImage(source, 0, 0, bitmap.width * JUST_UNDER, bitmap.height * JUST_UNDER);
  } else if (hasNeighbours && Math.max(across, down) <= MAX_CUT) {
    context.drawImage(cut(source, frame.x, frame.y, across, down), 0, 0);
  } else {
    context.drawImage(source, frame.x, frame.y, across, down, 0, 0, across, down);
  }
  return context.canvas;
}

function paintSliced(pixels: Pixels, slice: Slice, options: PaintOptions): HTMLCanvasElement {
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

export function paint(pixels: Pixels, options: PaintOptions): HTMLCanvasElement {
  if (pixels.slice) return paintSliced(pixels, pixels.slice, options);
  return paintUpright(pixels, options.width, options.height, options);
}

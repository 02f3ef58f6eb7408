import type { Rect } from '../../chain/picture.js';
import type { Scene } from './scene.js';

/** One of the three parts of a side, with the stretches of it that are drawn, and where to. */
type Band = readonly [
  start: number,
  length: number,
  spans: (readonly [from: number, length: number, to: number, size: number])[],
];

/** Tiles beyond this many along a side are stretched, which bounds the work on a tiny centre. */
const MAX_TILES = 128;
/** Every browser allows a canvas with sides this long. */
const MAX_CUT = 4096;

export function context2d(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

/** Cuts one side into its two ends and the tiles between. Every cut is on a whole pixel, so no seam shows. */
function bands(
  length: number,
  start: number,
  end: number,
  size: number,
  zoom: number,
  repeat: string,
): Band[] {
  const head = Math.round(start * zoom);
  const tail = Math.min(Math.round(end * zoom), size - head);
  const room = size - head - tail;
  // Insets that meet leave no centre: the pixel at the cut stands in.
  const middle = Math.max(1, length - start - end);
  const fitting = room / (middle * zoom);
  const tiles =
    repeat === 'stretch'
      ? 1
      : repeat === 'round' || fitting > MAX_TILES
        ? Math.min(MAX_TILES, Math.round(fitting) || 1)
        : fitting;
  const tile = room / tiles;
  const spans: Band[2] = [];
  // As in CSS, plain repeats are centred, and cut at both ends.
  for (
    let at = repeat === 'repeat' ? ((((room - tile) / 2) % tile) - tile) % tile : 0;
    at < room;
    at += tile
  ) {
    const [from, to] = [Math.max(at, 0), Math.min(at + tile, room)];
    spans.push([
      ((from - at) / tile) * middle,
      ((to - from) / tile) * middle,
      head + Math.round(from),
      Math.round(to) - Math.round(from),
    ]);
  }
  const all: Band[] = [
    [0, start, [[0, start, 0, head]]],
    [Math.min(start, length - 1), middle, spans],
    [length - end, end, [[0, end, size - tail, tail]]],
  ];
  return all.filter(([, taken]) => taken);
}

/** A part of an image, alone. When `drawImage` scales a source rectangle, it mixes in the pixels around it. */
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
function upright(
  { bitmap, frame }: Pick<Scene, 'bitmap' | 'frame'>,
  width: number,
  height: number,
): HTMLCanvasElement {
  const context = context2d(width, height);
  const [across, down] = frame.turn ? [frame.height, frame.width] : [frame.width, frame.height];
  context.imageSmoothingQuality = width < frame.fullWidth ? 'high' : 'low';
  context.scale(width / frame.fullWidth, height / frame.fullHeight);
  context.translate(frame.left + frame.width / 2, frame.top + frame.height / 2);
  context.rotate((-frame.turn * Math.PI) / 2);
  context.translate(-across / 2, -down / 2);
  if (bitmap.vector) {
    // Browsers disagree on a source rectangle in an SVG that has no size of its own.
    context.rect(0, 0, across, down);
    context.clip();
    // Firefox rounds the drawn size up, so a float's error would add a pixel to it.
    context.drawImage(
      bitmap.source,
      -frame.x,
      -frame.y,
      bitmap.width * (1 - 1e-6),
      bitmap.height * (1 - 1e-6),
    );
  } else if (across * down < bitmap.width * bitmap.height && Math.max(across, down) <= MAX_CUT) {
    context.drawImage(cut(bitmap.source, frame.x, frame.y, across, down), 0, 0);
  } else {
    context.drawImage(bitmap.source, frame.x, frame.y, across, down, 0, 0, across, down);
  }
  return context.canvas;
}

/**
 * A frame at a size, drawn without WebGL: for nine-slices, vector images, images too large to upload, and the fallback.
 * `zoom` is the result's pixels per image pixel, for the corners of a nine-slice.
 */
export function paint(
  scene: Pick<Scene, 'bitmap' | 'frame' | 'slice' | 'pixelated'>,
  { width, height }: Pick<Rect, 'width' | 'height'>,
  zoom: number,
): HTMLCanvasElement {
  const {
    bitmap,
    frame: { fullWidth, fullHeight },
    slice,
  } = scene;
  if (!slice) return upright(scene, width, height);

  const [top, right, bottom, left] = slice.insets;
  // As in CSS, corners that do not fit shrink together.
  const fitted = Math.min(zoom, width / (left + right), height / (top + bottom));
  const detail = bitmap.vector ? Math.ceil(fitted) : 1;
  const source = upright(scene, fullWidth * detail, fullHeight * detail);
  const context = context2d(width, height);
  const rows = bands(fullHeight, top, bottom, height, fitted, slice.repeat);
  context.imageSmoothingEnabled = !scene.pixelated;
  for (const [partX, partWidth, columns] of bands(
    fullWidth,
    left,
    right,
    width,
    fitted,
    slice.repeat,
  )) {
    for (const [partY, partHeight, lines] of rows) {
      const part = cut(
        source,
        partX * detail,
        partY * detail,
        partWidth * detail,
        partHeight * detail,
      );
      for (const [x, across, toX, toAcross] of columns) {
        for (const [y, down, toY, toDown] of lines) {
          context.drawImage(
            part,
            x * detail,
            y * detail,
            across * detail,
            down * detail,
            toX,
            toY,
            toAcross,
            toDown,
          );
        }
      }
    }
  }
  return context.canvas;
}

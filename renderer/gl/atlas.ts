import type { Context } from './context.js';
import type { Pass } from '../plan/graph.js';

/** More pictures than fit in a square of this side take several rounds. */
const SIDE = 2048;

interface Cell {
  pass: Pass;
  x: number;
  y: number;
}

/** Packs pictures into rows, tallest first, until the atlas is full. Those that it takes leave `passes`. */
function pack(passes: Pass[], maxSize: number): { cells: Cell[]; width: number; height: number } {
  let area = 0;
  let widest = 0;
  for (const { width, height } of passes) {
    area += width * height;
    widest = Math.max(widest, width);
  }
  const limit = Math.max(widest, Math.min(SIDE, Math.sqrt(area) * 1.1));
  const cells: Cell[] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const pass of passes) {
    if (x + pass.width > limit) [x, y] = [0, height];
    if (y && y + pass.height > SIDE) break;
    cells.push({ pass, x, y });
    x += pass.width;
    width = Math.max(width, x);
    height = Math.max(height, y + pass.height);
  }
  passes.splice(0, cells.length);
  // Rounded up, so that the canvas is seldom resized; but only a little, as all of it is taken out.
  const [across, down] = [width, height].map((length) =>
    Math.min(Math.ceil(length / 64) * 64, maxSize),
  );
  return { cells, width: across, height: down };
}

/**
 * Draws pictures side by side on a context's canvas, and calls `deliver` with each one's place.
 * Nothing is delivered from a lost context, so a blank never replaces a good picture.
 */
export function drawAtlas(
  context: Context,
  pictures: Iterable<Pass>,
  draw: (pass: Pass, x: number, y: number) => void,
  deliver: (pass: Pass, atlas: CanvasImageSource, x: number, y: number) => void,
): void {
  const passes = [...pictures].sort((a, b) => b.height - a.height);
  const { canvas } = context.gl;
  while (passes.length && !context.lost) {
    const { cells, width, height } = pack(passes, context.maxSize);
    if (!context.begin(width, height)) return;
    for (const { pass, x, y } of cells) draw(pass, x, y);
    if (context.lost) return;
    // Taken out once: Firefox reads a WebGL canvas back for every drawImage from it.
    const bitmap = 'transferToImageBitmap' in canvas ? canvas.transferToImageBitmap() : undefined;
    if (!context.lost) for (const { pass, x, y } of cells) deliver(pass, bitmap ?? canvas, x, y);
    bitmap?.close();
  }
}

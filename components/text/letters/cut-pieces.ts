// The pieces of text that the browser has painted. That picture is all there is, so each of its
// pixels is given to one letter: the one whose glyph covers it, or else the nearest.
import type { Rect } from '../../../chain/picture.js';
import { grow, type Ink, intersect } from '../../../sources/ink.js';
import type { Painting } from '../../../sources/layer.js';
import { blankScratch } from '../../../sources/scratch.js';
import type { Cell } from './cells.js';
import type { Piece } from './piece.js';

const NOBODY = -1;
const FAR = 0xffff;

/** The pixels of an area, as one word each. Alpha is the high byte. */
function readPixels(area: Rect, paint: Ink['paint']): Uint32Array {
  const context = blankScratch(area.width, area.height);
  context.translate(-area.x, -area.y);
  paint(context);
  return new Uint32Array(context.getImageData(0, 0, area.width, area.height).data.buffer);
}

/** For each pixel of an area, the index of the cell that it belongs to. */
class Owners {
  readonly indices: Int32Array;
  readonly #area: Rect;

  constructor(area: Rect, cells: readonly Cell[]) {
    this.#area = area;
    this.indices = new Int32Array(area.width * area.height).fill(NOBODY);
    cells.forEach(({ rect }, index) => {
      const centers = intersect([grow(rect, -0.49), area]);
      this.visit(centers, (pixel) => {
        this.indices[pixel] = index;
      });
    });
    this.#spread();
    this.#followGuides(cells);
  }

  /** Calls back with each pixel's index in the area, and in `rect`, which lies within the area. */
  visit(rect: Rect, action: (pixel: number, inRect: number) => void): void {
    const area = this.#area;
    for (let y = 0; y < rect.height; y++) {
      const start = (rect.y - area.y + y) * area.width + rect.x - area.x;
      for (let x = 0; x < rect.width; x++) action(start + x, y * rect.width + x);
    }
  }

  /** Gives each pixel outside the cells to the nearest, in the two sweeps of a distance transform. */
  #spread(): void {
    const { indices } = this;
    const { width } = this.#area;
    const distances = Uint16Array.from(indices, (index) => (index === NOBODY ? FAR : 0));
    const take = (pixel: number, neighbour: number): void => {
      if (!(distances[neighbour] + 1 < distances[pixel])) return;
      distances[pixel] = distances[neighbour] + 1;
      indices[pixel] = indices[neighbour];
    };
    for (let pixel = 0; pixel < indices.length; pixel++) {
      if (pixel >= width) take(pixel, pixel - width);
      if (pixel % width) take(pixel, pixel - 1);
    }
    for (let pixel = indices.length - 1; pixel >= 0; pixel--) {
      if (pixel + width < indices.length) take(pixel, pixel + width);
      if ((pixel + 1) % width) take(pixel, pixel + 1);
    }
  }

  /** A glyph keeps what it paints outside its cell, as an italic or a kerned one does. */
  #followGuides(cells: readonly Cell[]): void {
    const claims = new Uint8Array(this.indices.length);
    cells.forEach(({ guides }, index) => {
      for (const { bounds, paint } of guides) {
        const rect = intersect([bounds, this.#area]);
        if (!rect.width || !rect.height) continue;
        const guide = readPixels(rect, paint);
        this.visit(rect, (pixel, inRect) => {
          const claim = guide[inRect] >>> 24;
          if (claim <= claims[pixel]) return;
          claims[pixel] = claim;
          this.indices[pixel] = index;
        });
      }
    });
  }
}

/** For each cell that owns any, the bounds of its painted pixels. */
function boundsByOwner(area: Rect, pixels: Uint32Array, { indices }: Owners): Map<number, Rect> {
  const bounds = new Map<number, Rect>();
  pixels.forEach((color, pixel) => {
    if (!color) return;
    const x = area.x + (pixel % area.width);
    const y = area.y + Math.floor(pixel / area.width);
    const rect = bounds.get(indices[pixel]);
    if (!rect) return void bounds.set(indices[pixel], { x, y, width: 1, height: 1 });
    const left = Math.min(rect.x, x);
    rect.width = Math.max(rect.x + rect.width, x + 1) - left;
    rect.x = left;
    rect.height = y + 1 - rect.y;
  });
  return bounds;
}

/** There is at least one cell. */
export function cutPieces(painting: Painting, cells: readonly Cell[]): Piece[] {
  const area = painting.bounds;
  const whole = painting.paint(area, area.width, area.height) as CanvasImageSource;
  const pixels = readPixels(area, (context) => context.drawImage(whole, area.x, area.y));
  const owners = new Owners(area, cells);

  return Array.from(boundsByOwner(area, pixels, owners), ([index, rect]) => {
    const image = new ImageData(rect.width, rect.height);
    const own = new Uint32Array(image.data.buffer);
    owners.visit(rect, (pixel, inRect) => {
      if (owners.indices[pixel] === index) own[inRect] = pixels[pixel];
    });
    const paint: Ink['paint'] = (context) => {
      const holder = blankScratch(rect.width, rect.height);
      holder.putImageData(image, 0, 0);
      context.imageSmoothingEnabled = false;
      context.drawImage(holder.canvas, rect.x, rect.y);
    };
    const description = `${painting.description} ${JSON.stringify(rect)}`;
    // The clear rim lets an edge be smoothed as it moves.
    return { ...(cells[index] ?? cells[0]), ink: { description, bounds: grow(rect, 1), paint } };
  });
}

import type { Rect } from '../../../chain/picture.js';
import { paintingOf } from '../../../sources/group/stack.js';
import { type Ink, intersect } from '../../../sources/ink.js';
import type { Painting } from '../../../sources/layer.js';

/** Where an ink lies in the text's picture, and in the atlas. Both are whole pixels. */
export interface Slot {
  home: Rect;
  place: Rect;
}

/** Smoothing reads this far past a slot. */
const GUTTER = 1;

/** Moved by whole pixels, a glyph is smoothed as it is in its own place. */
function movedInk({ description, paint }: Ink, { home, place }: Slot): Ink {
  return {
    description,
    bounds: place,
    paint(context) {
      context.translate(place.x - home.x, place.y - home.y);
      paint(context);
    },
  };
}

/** Lays inks out in rows, apart from each other, as one painting that is about square. */
export function pack(inks: readonly Ink[]): { atlas: Painting; slots: Slot[] } {
  const homes = inks.map(({ bounds }) => intersect([bounds]));
  const side = Math.sqrt(homes.reduce((sum, { width, height }) => sum + width * height, 0));
  let [x, y, rowHeight] = [0, 0, 0];
  const slots = homes.map((home) => {
    if (x > side) [x, y, rowHeight] = [0, y + rowHeight + GUTTER, 0];
    const place = { ...home, x, y };
    x += home.width + GUTTER;
    rowHeight = Math.max(rowHeight, home.height);
    return { home, place };
  });
  const items = inks.map((ink, i) => ({ content: movedInk(ink, slots[i]), clips: [] }));
  return { atlas: paintingOf(items), slots };
}

import { folder, serve } from '../support/files.js';
import { at, fromFunction, toBlob } from '../support/pixels.js';
import { region, WRITERS } from './fixtures.js';

const NEIGHBOUR = [1, 0, 1, 1];

/** The box around what is not transparent. */
function bounds(pixels) {
  const [xs, ys] = [[], []];
  for (let i = 0; i < pixels.width * pixels.height; i++) {
    if (!pixels.data[i * 4 + 3]) continue;
    xs.push(i % pixels.width);
    ys.push(Math.floor(i / pixels.width));
  }
  const [left, top] = xs.length ? [Math.min(...xs), Math.min(...ys)] : [0, 0];
  return {
    left,
    top,
    w: Math.max(left - 1, ...xs) + 1 - left,
    h: Math.max(top - 1, ...ys) + 1 - top,
  };
}

/**
 * Trims pictures and packs them in a row, with bright pixels right against every side. With a `turn`, they are
 * stored turned: 1 is clockwise.
 */
export function pack(pictures, turn = 0, extras = {}) {
  let x = 3;
  const regions = Object.entries(pictures).map(([name, pixels]) => {
    const { w, h, ...trim } = bounds(pixels);
    const packed = region(name, x, 5, w, h, {
      ...trim,
      W: pixels.width,
      H: pixels.height,
      rotated: turn !== 0,
      extra: extras[name],
    });
    x += (turn ? h : w) + 1;
    return packed;
  });
  const page = fromFunction(
    x + 2,
    Math.max(...regions.map((r) => (turn ? r.w : r.h))) + 9,
    () => NEIGHBOUR,
  );
  for (const { name, x, y, w, h, left, top } of regions) {
    for (let v = 0; v < h; v++) {
      for (let u = 0; u < w; u++) {
        // Turned clockwise, the top row becomes the right column.
        const [dx, dy] = turn > 0 ? [h - 1 - v, u] : turn < 0 ? [v, w - 1 - u] : [u, v];
        page.data.set(at(pictures[name], left + u, top + v), ((y + dy) * page.width + x + dx) * 4);
      }
    }
  }
  return { regions, page };
}

/** Serves pictures as a sheet of this kind, and gives the URLs of its two files. */
export async function serveSheet(
  kind: string,
  pictures,
  { turn = WRITERS[kind].turn, extras = {}, meta = undefined, image = 'page.png' } = {},
) {
  const { regions, page } = pack(pictures, turn, extras);
  const path = folder();
  return {
    image: await serve(path + encodeURIComponent(image), await toBlob(page)),
    sheet: await serve(`${path}sheet`, WRITERS[kind].write(regions, image, meta)),
  };
}

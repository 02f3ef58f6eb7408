// Shows content twice: under our `invert`, and under the browser's own, which is the expectation.
import { expect } from 'chai';
import { screenshot } from '../support/browser.js';
import { canvasOf, mount } from '../support/page.js';
import { at, crop, type Pixels } from '../support/pixels.js';

/** In CSS pixels. Multiples of 4 are whole device pixels at a density of 1.25. */
const CELL_WIDTH = 196;
const CELL_STYLE = `float: left; width: ${CELL_WIDTH}px; box-sizing: border-box; padding: 12px;
  background: #69a; color: #102030; font: 16px/20px 'Liberation Sans', sans-serif`;

export interface Twins {
  /** The elements marked `data-subject`, and the cells that hold them. */
  ours;
  theirs;
  cells: HTMLElement[];
  /** Does the same to both. */
  each(action: (subject) => unknown): void;
}

/** `html` has one element with `data-subject`. */
export function twins(html: string, height = 100, parent: Element = mount()): Twins {
  const cell = `<div style="${CELL_STYLE}; height: ${height}px">${html}</div>`;
  parent.insertAdjacentHTML('beforeend', cell + cell);
  const cells = [...parent.children].slice(-2) as HTMLElement[];
  const [ours, theirs] = cells.map((one) => one.querySelector<HTMLElement>('[data-subject]'));
  Object.assign((parent as HTMLElement).style, { position: 'absolute', left: 0, top: 0 });
  (parent as HTMLElement).style.width = `${4 * CELL_WIDTH}px`;
  ours.setAttribute('effect', 'invert');
  theirs.style.filter = 'invert(1)';
  // WebKit cuts a filter's input at the box, where only glyphs reach past that.
  theirs.style.outline = '12px solid transparent';
  return { ours, theirs, cells, each: (action) => [ours, theirs].forEach(action) };
}

function cellsIn(screen: Pixels, { cells }: Twins) {
  return cells.map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const [left, top, across, down] = [x, y, width, height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    return crop(screen, left, top, across, down);
  });
}

/** How many pixels of `a` have a colour that `b` has nowhere within a pixel of them. */
function strays(a: Pixels, b: Pixels, tolerance: number) {
  let count = 0;
  for (let y = 1; y < a.height - 1; y++) {
    for (let x = 1; x < a.width - 1; x++) {
      const own = at(a, x, y);
      if (at(b, x, y).every((value, c) => Math.abs(value - own[c]) < tolerance)) continue;
      const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => at(b, x + dx, y + dy)));
      const isOutside = (value: number, c: number) =>
        around.every((other) => other[c] > value + tolerance) ||
        around.every((other) => other[c] < value - tolerance);
      if (own.some(isOutside)) count++;
    }
  }
  return count;
}

export interface Difference {
  /** Pixels that no shift of an edge explains. */
  strays: number;
  /** The sum of all differences, as a share of all that the expectation paints. */
  share: number;
}

export function differenceIn(screen: Pixels, pair: Twins): Difference {
  const [ours, theirs] = cellsIn(screen, pair);
  const ground = at(theirs, 0, 0);
  let [painted, differing] = [0, 0];
  theirs.data.forEach((value, i) => {
    painted += Math.abs(value - ground[i % 4]);
    differing += Math.abs(value - ours.data[i]);
  });
  return {
    strays: strays(ours, theirs, 0.25) + strays(theirs, ours, 0.25),
    share: differing / (painted || 1),
  };
}

/** Glyphs are smoothed otherwise on a canvas, and WebKit tells their places only to a pixel. */
export const GLYPH_EDGES: Difference = { strays: 12, share: 0.3 };
/** At an emulated density, boxes snap to CSS pixels, and so a picture is resampled. */
export const RESAMPLED_EDGES: Difference = { strays: 12, share: 0.6 };
export const SHAPE_EDGES: Difference = { strays: 4, share: 0.03 };

export const isWithin = (found: Difference, most: Difference) =>
  found.strays <= most.strays && found.share <= most.share;

function expectWithin(found: Difference, most: Difference) {
  expect(isWithin(found, most), JSON.stringify(found)).to.equal(true);
}

/** Waits for both, and for the elements in the expectation, which draw themselves. */
export async function bothRendered({ ours, theirs }: Twins) {
  const elements = [ours, theirs, ...theirs.querySelectorAll('*')];
  await Promise.all(elements.map((element) => element.rendered?.()));
  if (ours.error) throw ours.error;
  expect(canvasOf(ours), 'the picture').not.to.equal(null);
}

/** Asks nothing to be drawn, so that what is tested is that a change is heard. */
export async function becomesAlike(pair: Twins, most = GLYPH_EDGES) {
  let found: Difference;
  for (let tries = 0; tries < 12; tries++) {
    found = differenceIn(await screenshot(), pair);
    if (isWithin(found, most)) break;
  }
  if (pair.ours.error) throw pair.ours.error;
  expectWithin(found, most);
}

/** One test for each case, all from one screenshot. `around` runs the taking of it. */
export function itMatches(
  cases: Record<string, string | [html: string, most: Difference]>,
  {
    height = 100,
    most = GLYPH_EDGES,
    around = (take: () => Promise<void>) => take(),
    test = it,
  } = {},
) {
  const results = new Map<string, Difference | Error>();
  const take = async () => {
    const parent = mount();
    const pairs = Object.entries(cases).map(
      ([title, given]) => [title, twins([given].flat()[0] as string, height, parent)] as const,
    );
    const errors = await Promise.all(pairs.map(([, pair]) => bothRendered(pair).catch((e) => e)));
    const screen = await screenshot();
    pairs.forEach(([title, pair], i) =>
      results.set(title, errors[i] ?? differenceIn(screen, pair)),
    );
  };
  for (const [title, given] of Object.entries(cases)) {
    test(title, async () => {
      if (!results.size) await around(take);
      const result = results.get(title);
      if (result instanceof Error) throw result;
      expectWithin(result, Array.isArray(given) ? given[1] : most);
    });
  }
}

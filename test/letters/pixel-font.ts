// A TrueType font of squares, eight to the em, as pixel fonts are made.

/** Top row first. Each glyph stands on the baseline, and advances by {@link ADVANCE}. */
export const GLYPHS = {
  A: ['.###.', '#...#', '#####', '#...#', '#...#'],
  X: ['#...#', '.#.#.', '..#..', '.#.#.', '#...#'],
  L: ['#....', '#....', '#....', '#....', '#####'],
  ' ': [],
};
export const ADVANCE = 6;
export const ASCENT = 6;

const UNIT = 128;
const ADVANCE_UNITS = ADVANCE * UNIT;
const [TOP, BOTTOM] = [ASCENT * UNIT, (ASCENT - 8) * UNIT];

// Every table is written as 16-bit words.
const zeros = (count: number) => Array(count).fill(0);
const long = (value: number) => [value >>> 16, value];
const tag = (name: string) => [0, 2].map((i) => name.charCodeAt(i) * 256 + name.charCodeAt(i + 1));

function glyph(rows: string[]) {
  const points = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => {
      const corners =
        cell === '#'
          ? [
              [0, 0],
              [0, 1],
              [1, 1],
              [1, 0],
            ]
          : [];
      return corners.map(([right, up]) => [(x + right) * UNIT, (rows.length - 1 - y + up) * UNIT]);
    }),
  );
  if (!points.length) return [];
  const ends = zeros(points.length / 4).map((_, i) => 4 * i + 3);
  const onCurve = Array(points.length / 2).fill(0x0101);
  const deltas = (axis: number) =>
    points.map((point, i) => point[axis] - (points[i - 1]?.[axis] ?? 0));
  return [
    ends.length,
    0,
    0,
    5 * UNIT,
    5 * UNIT,
    ...ends,
    0,
    ...onCurve,
    ...deltas(0),
    ...deltas(1),
  ];
}

function tables() {
  const glyphs = [[], ...Object.values(GLYPHS).map(glyph)];
  const codes = Object.keys(GLYPHS).map((letter, i) => [letter.charCodeAt(0), i + 1]);
  const groups = codes
    .toSorted(([a], [b]) => a - b)
    .flatMap(([code, id]) => [0, code, 0, code, 0, id]);
  return {
    'OS/2': [0, ADVANCE_UNITS, 400, 5, ...zeros(27), 0x40, 32, 88, TOP, BOTTOM, 0, TOP, -BOTTOM],
    cmap: [0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 2 * groups.length, 0, 0, 0, codes.length, ...groups],
    glyf: glyphs.flat(),
    head: [
      1,
      0,
      1,
      0,
      0,
      0,
      0x5f0f,
      0x3cf5,
      3,
      8 * UNIT,
      ...zeros(10),
      5 * UNIT,
      5 * UNIT,
      0,
      8,
      2,
      0,
      0,
    ],
    hhea: [1, 0, TOP, BOTTOM, 0, ADVANCE_UNITS, 0, 0, 5 * UNIT, 1, ...zeros(7), glyphs.length],
    hmtx: glyphs.flatMap(() => [ADVANCE_UNITS, 0]),
    loca: [...glyphs, []].map((_, i) => glyphs.slice(0, i).flat().length),
    maxp: [1, 0, glyphs.length, 100, 25, 0, 0, 2, ...zeros(8)],
    name: [0, 1, 18, 3, 1, 0x409, 1, 2, 0, 'P'.charCodeAt(0)],
    post: [3, 0, 0, 0, -UNIT, UNIT, ...zeros(10)],
  };
}

/** As a `data:` URL. */
export function pixelFont() {
  const entries = Object.entries(tables());
  const directory = [1, 0, entries.length, 128, 3, entries.length * 16 - 128];
  const body = [];
  for (const [name, words] of entries) {
    const offset = 12 + 16 * entries.length + 2 * body.length;
    directory.push(...tag(name), 0, 0, ...long(offset), ...long(2 * words.length));
    body.push(...words, ...zeros(words.length % 2));
  }
  const bytes = Uint8Array.from([...directory, ...body].flatMap((word) => [word >> 8, word]));
  return `data:font/ttf;base64,${bytes.toBase64()}`;
}

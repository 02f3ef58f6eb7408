// An island of six regions. Each is a picture of the whole map's size, so they stack with no offsets.
import { gradient, roughen, seeded, svg, times } from './tools.mjs';

const [WIDTH, HEIGHT] = [640, 400];
const random = seeded(7411);

/** Where borders meet. `a` to `i` lie on the coast. */
const CORNERS = {
  a: [92, 112],
  b: [228, 42],
  c: [402, 62],
  d: [556, 72],
  e: [588, 222],
  f: [520, 344],
  g: [352, 352],
  h: [142, 344],
  i: [48, 236],
  p: [226, 158],
  q: [408, 168],
  r: [362, 256],
  s: [216, 256],
};

const peak = (rock, shade, cap) => `<path d="M-15 0 0-24 15 0z" fill="${rock}"/>
  <path d="M0-24 15 0H3l-5-11z" fill="${shade}"/><path d="M0-24l6 10-5-2-3 4-2-4-3 3z" fill="${cap}"/>`;

const GLYPHS = {
  mountain: peak('#8fa6cf', '#5f76a8', '#fff'),
  volcano: peak('#6b3540', '#43202e', '#ffb020'),
  pine: '<path d="M0-22 6-12H3l6 9H2v4h-4v-4h-7l6-9h-3z" fill="#1d5c43"/><path d="M0-22v19h-9l6-9h-3z" fill="#2f8552"/>',
  dune: '<path d="M-15 0C-6-12 2-12 15 0z" fill="#f9dc94"/><path d="M-1-9C4-9 9-6 15 0H2c2-4 0-7-3-9z" fill="#cf9648"/>',
  house:
    '<path d="M-6 0v-9H6v9z" fill="#fff3dc"/><path d="M-9-8 0-17l9 9z" fill="#d9483b"/><path d="M-1.5 0v-5h3v5z" fill="#6b3a24"/>',
  reeds:
    '<ellipse rx="12" ry="4" fill="#66c2c0"/><path d="M-3 0-6-12M0 0v-15M3 0 7-11" stroke="#2c4a3c" stroke-width="1.6" stroke-linecap="round"/>',
};

const REGIONS = {
  peaks: { corners: 'abcqp', colors: ['#f1f7ff', '#b4c9e8'], glyph: GLYPHS.mountain },
  wastes: { corners: 'cdeq', colors: ['#d9704a', '#9c4340'], glyph: GLYPHS.volcano },
  dunes: { corners: 'qefgr', colors: ['#f3cf7c', '#e0ab58'], glyph: GLYPHS.dune },
  vale: { corners: 'pqrs', colors: ['#b9dd6c', '#8cc255'], glyph: GLYPHS.house },
  woods: { corners: 'apshi', colors: ['#62b35c', '#3d8f50'], glyph: GLYPHS.pine },
  fen: { corners: 'srgh', colors: ['#7d9f7a', '#587f72'], glyph: GLYPHS.reeds },
};

/** By its two corners, so that neighbours share the very same line. */
const borders = new Map();

function border(from, to) {
  if (borders.has(to + from)) return borders.get(to + from).toReversed();
  if (!borders.has(from + to))
    borders.set(from + to, roughen([CORNERS[from], CORNERS[to]], 4, 24, random));
  return borders.get(from + to);
}

const outlineOf = (corners) =>
  [...corners].flatMap((corner, i) => border(corner, corners[(i + 1) % corners.length]).slice(1));

/** By the even-odd rule. */
function isInside([x, y], outline) {
  const crossings = outline.filter(([x1, y1], i) => {
    const [x2, y2] = outline.at(i - 1);
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

/** Places for glyphs' feet, from back to front: well inside the outline, and apart. */
function scatter(outline) {
  const places = [];
  for (let tries = 0; tries < 3000; tries++) {
    const [x, y] = [random(0, WIDTH), random(0, HEIGHT)];
    const isClearOf = (points, gap) =>
      points.every(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y + 6) > gap);
    if (isInside([x, y], outline) && isClearOf(outline, 20) && isClearOf(places, 27))
      places.push([x, y]);
  }
  return places.sort((a, b) => a[1] - b[1]);
}

function region({ corners, colors, glyph }) {
  const outline = outlineOf(corners);
  const glyphs = scatter(outline).map(
    (place) => `<use href="#glyph" transform="translate(${place}) scale(${random(0.8, 1.1)})"/>`,
  );
  return svg(
    WIDTH,
    HEIGHT,
    `<defs>${gradient('land', colors)}<g id="glyph">${glyph}</g></defs>
    <path d="M${outline}z" fill="url(#land)" stroke="#35283a" stroke-width="1.5" stroke-linejoin="round"/>${glyphs.join('')}`,
  );
}

function sea() {
  const coast = outlineOf('abcdefghi');
  const wave = () => `M${random(0, WIDTH)} ${random(0, HEIGHT)}q4-4 8 0t8 0`;
  return svg(
    WIDTH,
    HEIGHT,
    `<defs>${gradient('sea', ['#1f5f9e', '#173c78'])}<path id="coast" d="M${coast}z"/></defs>
    <rect width="${WIDTH}" height="${HEIGHT}" rx="16" fill="url(#sea)"/>
    <path d="${times(110, wave)}" fill="none" stroke="#8fd0ff" stroke-opacity=".35" stroke-linecap="round"/>
    <g stroke="#6fd6f0" stroke-opacity=".25" stroke-linejoin="round">
    ${times(3, (i) => `<use href="#coast" stroke-width="${10 + i * 14}"/>`)}</g>`,
  );
}

/** Each picture, by its name. */
export function realm() {
  const regions = Object.entries(REGIONS).map(([name, land]) => [name, region(land)]);
  return { ...Object.fromEntries(regions), sea: sea() };
}

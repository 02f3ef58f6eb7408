// The texture that a standalone shader reads: the art's own texels where it can be, or else the
// picture as it has been drawn so far.
import type { Alpha, Art, Picture, Rect, Stage } from '../../chain/picture.js';
import { dataPass, padded } from './passes.js';
import UNPACK_GLSL from './unpack.glsl';

type Pair = [across: number, down: number];

export interface Input {
  picture: Picture;
  alpha: Alpha;
  /** Where it lies, in drawn pixels, with its padding: exactly, and rounded to whole ones. */
  place: Rect;
  rect: Rect;
  /** Its size in the image's own pixels. */
  texels: Pair;
  /** The texture holds exactly those. */
  isArt: boolean;
  nearest: boolean;
  /** How often the shader runs for each drawn pixel: more than once where that spans several texels. */
  samples: Pair;
}

/** What a shader reads along one axis, in texels of the untrimmed frame. */
interface Span {
  /** The part that `object-fit` leaves. */
  first: number;
  end: number;
  margin: number;
  /** Where all that lies, in drawn pixels. */
  start: number;
  length: number;
}

const UNPACK = /* @__PURE__ */ dataPass(UNPACK_GLSL);

/** Larger art is read as drawn: a thumbnail of a photo would otherwise cost what the photo does. */
const MAX_ART_AREA = 2048 * 2048;
/** In shrunk art up to this large, the shader runs for each texel. In larger art, for each 2 × 2. */
const MAX_FULLY_SAMPLED_AREA = 512 * 512;

/** Padding is rounded up to whole texels, unless it passes one by less than this share of a texel. */
const MARGIN_ALLOWANCE = 0.25;
/** A crop is rounded out to whole texels, unless that would make it longer by more than this factor. */
const MAX_CROP_GROWTH = 1.25;
const ROUNDING_ERROR = 1e-6;

export function drawnInput(stage: Stage, padding: number): Input {
  const { input, frame, texels, pixelated } = stage;
  const picture = padding ? padded(stage, input, stage.grown(padding)) : input;
  return {
    picture,
    alpha: 'premultiplied',
    place: picture,
    rect: picture,
    texels: [
      (picture.width * texels[0]) / frame.width,
      (picture.height * texels[1]) / frame.height,
    ],
    isArt: false,
    nearest: pixelated,
    samples: [1, 1],
  };
}

/** All but `texels` are in drawn pixels. Gives nothing where whole texels are too coarse. */
function spanOf(
  art: { offset: number; length: number; texels: number },
  shown: number,
  padding: number,
): Span | undefined {
  const zoom = art.length / art.texels;
  const first = Math.floor(-art.offset / zoom + ROUNDING_ERROR);
  const end = Math.ceil((shown - art.offset) / zoom - ROUNDING_ERROR);
  const margin = Math.max(0, Math.ceil(padding / zoom - MARGIN_ALLOWANCE));
  // In padding, the texels that are cropped in part would show whole.
  const mostGrowth = padding ? 1 + ROUNDING_ERROR : MAX_CROP_GROWTH;
  if ((padding && !margin) || (end - first) * zoom > shown * mostGrowth) return undefined;

  const start = art.offset + (first - margin) * zoom;
  return { first, end, margin, start, length: (end - first + 2 * margin) * zoom };
}

function rounded({ x, y, width, height }: Rect): Rect {
  const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The matrix of unpack.glsl, column by column. */
function unpackingMap({ x, y, width, height, turn, left, top }: Art['frame']): number[] {
  if (!turn) return [1, 0, 0, 1, x - left, y - top];
  if (turn > 0) return [0, 1, -1, 0, x + height + top, y - left];
  return [0, -1, 1, 0, x - top, y + width + left];
}

function unpacked(stage: Stage, { page, frame }: Art, [x, y]: Span[], texels: Pair): Picture {
  const origin = [x.first - x.margin, y.first - y.margin];
  const bounds = [
    Math.max(x.first, frame.left),
    Math.max(y.first, frame.top),
    Math.min(x.end, frame.left + frame.width),
    Math.min(y.end, frame.top + frame.height),
  ];
  const isWholePage = [texels, bounds.slice(2), [frame.fullWidth, frame.fullHeight]].every(
    ([width, height]) => width === page.width && height === page.height,
  );
  if (isWholePage && ![...origin, frame.left, frame.top, frame.turn].some(Boolean)) return page;

  const rect = { x: 0, y: 0, width: texels[0], height: texels[1] };
  const options = { from: page, rect, fixedSize: true, keep: true };
  return stage.pass(UNPACK, { origin, bounds, map: unpackingMap(frame) }, options);
}

function samplesFor([width, height]: Pair, rect: Rect): Pair {
  const isFullySampled = width * height <= MAX_FULLY_SAMPLED_AREA;
  const count = (texelsPerPixel: number): number =>
    isFullySampled ? Math.max(1, Math.round(texelsPerPixel)) : Math.ceil(texelsPerPixel / 2);
  return [count(width / rect.width), count(height / rect.height)];
}

/** The frame's own texels, if the input is still the art and they can be had. */
export function artInput(stage: Stage, padding: number, wanted: Alpha): Input | undefined {
  const art = stage.art(wanted);
  if (!art) return undefined;
  const { frame, alpha, nearest } = art;
  // A sheet may cut a frame between texels.
  const edges = [frame.x, frame.y, frame.width, frame.height, frame.left, frame.top];
  if (![...edges, frame.fullWidth, frame.fullHeight].every(Number.isInteger)) return undefined;

  const across = { offset: art.place.x, length: art.place.width, texels: frame.fullWidth };
  const down = { offset: art.place.y, length: art.place.height, texels: frame.fullHeight };
  const x = spanOf(across, stage.frame.width, padding * stage.density);
  const y = spanOf(down, stage.frame.height, padding * stage.density);
  if (!x || !y) return undefined;

  const texels = [x, y].map(({ first, end, margin }) => end - first + 2 * margin) as Pair;
  const place = { x: x.start, y: y.start, width: x.length, height: y.length };
  const rect = rounded(place);
  const samples = samplesFor(texels, rect);
  const longest = Math.max(...texels, rect.width * samples[0], rect.height * samples[1]);
  if (texels[0] * texels[1] > MAX_ART_AREA || longest > stage.maxSize) return undefined;
  const picture = unpacked(stage, art, [x, y], texels);
  return { picture, alpha, place, rect, texels, isArt: true, nearest, samples };
}

// The geometry of a nine-slice, along one side.

/** A stretch of a band, and where it is drawn. */
interface Span {
  /** In image pixels, from the band's start. */
  from: number;
  length: number;
  /** In drawn pixels. */
  to: number;
  size: number;
}

/** One of a side's three parts: an end, or the middle. */
export interface Band {
  /** In image pixels. */
  start: number;
  length: number;
  spans: Span[];
}

export interface Side {
  /** The image's length, and the insets at its two ends, in image pixels. */
  length: number;
  startInset: number;
  endInset: number;
  /** The length to fill, in drawn pixels. */
  size: number;
  /** Drawn pixels per image pixel. */
  zoom: number;
  repeat: string;
}

/** Tiles beyond this many along a side are stretched, which bounds the work on a tiny centre. */
const MAX_TILES = 128;

function tileCount(fitting: number, repeat: string): number {
  if (repeat === 'stretch') return 1;
  if (fitting > MAX_TILES) return MAX_TILES;
  return repeat === 'round' ? Math.round(fitting) || 1 : fitting;
}

/** The tiles of a middle band of `length` image pixels, which fill `room` from `offset` on. */
function tiles(length: number, offset: number, room: number, { zoom, repeat }: Side): Span[] {
  const tile = room / tileCount(room / (length * zoom), repeat);
  // As in CSS, plain repeats are centred, and cut at both ends.
  const first = repeat === 'repeat' ? ((((room - tile) / 2) % tile) - tile) % tile : 0;
  const spans: Span[] = [];
  for (let at = first; at < room; at += tile) {
    const start = Math.max(at, 0);
    const end = Math.min(at + tile, room);
    spans.push({
      from: ((start - at) / tile) * length,
      length: ((end - start) / tile) * length,
      to: offset + Math.round(start),
      size: Math.round(end) - Math.round(start),
    });
  }
  return spans;
}

function endBand(start: number, length: number, to: number, size: number): Band {
  return { start, length, spans: [{ from: 0, length, to, size }] };
}

/** Cuts a side into its ends and the tiles between, on whole pixels so that no seam shows. */
export function bandsOf(side: Side): Band[] {
  const { length, startInset, endInset, size, zoom } = side;
  const head = Math.round(startInset * zoom);
  const tail = Math.min(Math.round(endInset * zoom), size - head);
  // Insets that meet leave no centre: the pixel at the cut stands in.
  const middleLength = Math.max(1, length - startInset - endInset);
  const middle: Band = {
    start: Math.min(startInset, length - 1),
    length: middleLength,
    spans: tiles(middleLength, head, size - head - tail, side),
  };
  return [
    endBand(0, startInset, 0, head),
    middle,
    endBand(length - endInset, endInset, size - tail, tail),
  ].filter((band) => band.length > 0);
}

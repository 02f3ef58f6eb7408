/** Nine-slice insets in image pixels: top, right, bottom, left. */
export type Insets = readonly [number, number, number, number];

/** One picture within a page. Sizes are upright, however the frame is stored. */
export interface Frame {
  name: string;
  page: Page;
  /** The stored rectangle's top-left corner. */
  x: number;
  y: number;
  /** The trimmed size. */
  width: number;
  height: number;
  /** How the frame is stored: 1 is turned 90° clockwise, -1 counter-clockwise. */
  turn: -1 | 0 | 1;
  /** Where the trimmed picture sits in the original, y down. */
  left: number;
  top: number;
  /** The size before trimming. */
  fullWidth: number;
  fullHeight: number;
  slice?: Insets;
  /** Milliseconds. */
  duration?: number;
  /** Polygon packing: what lies outside these triangles belongs to other frames. */
  mesh?: readonly Triangle[];
  /** The upright, untrimmed picture shows mirrored. */
  flipX?: boolean;
  flipY?: boolean;
}

/** In the page's pixels. */
export type Point = readonly [x: number, y: number];
export type Triangle = readonly Point[];

/** One image of a sheet. */
export interface Page {
  /** An absolute URL once the sheet is loaded. Absent where the file names no image. */
  image?: string;
  /** Where the image is likely to be if `image` does not load: exporters often write a stale name or folder. */
  spare?: string;
  /** Why `image` is of no use to a browser. The page then needs another from the element. */
  problem?: string;
  /** The size that the image had when it was packed, if the file gives it. */
  size?: readonly [width: number, height: number];
  premultiplied?: boolean;
}

/** Frames that play in turn. */
export interface Clip {
  /** In the order of the first pass. Empty only with a `problem`. */
  frames: readonly Frame[];
  /** Every other pass runs backwards. */
  pingpong?: boolean;
  /** One-way passes. Absent: for ever. */
  repeat?: number;
  /** Why these may not be the frames that the artist meant. An element that plays them reports it. */
  problem?: string;
}

export interface Sheet {
  /** In the file's order. */
  frames: readonly Frame[];
  /** The animations that the file names. */
  clips: ReadonlyMap<string, Clip>;
  /** Further names of frames. */
  aliases?: ReadonlyMap<string, Frame>;
}

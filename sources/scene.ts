// What a source hands to the planner. It holds types alone, so the planner needs no DOM.
import type { Step } from '../chain/effect.js';
import type { Bitmap } from './bitmap.js';
import type { Frame, Insets } from './sheet.js';

export type Size = readonly [width: number, height: number];

/** An element's content box. */
export interface Box {
  /** In CSS pixels. */
  size: Size;
  /** In device pixels. */
  pixels: Size;
  /** Device pixels per CSS pixel. */
  ratio: number;
}

/** `object-fit` and `object-position`. */
export interface Fit {
  mode: string;
  /** For x and for y: a share of the free space, plus a length. */
  position: readonly (readonly [share: number, length: number])[];
}

export interface Slice {
  insets: Insets;
  repeat: string;
}

export interface PaintOptions {
  width: number;
  height: number;
  /** The result's pixels per image pixel, for the corners of a nine-slice. */
  zoom: number;
  pixelated: boolean;
}

/** One frame of a bitmap. */
export interface Pixels {
  readonly bitmap: Bitmap;
  readonly frame: Frame;
  /** CSS pixels per image pixel, at the natural size. */
  readonly scale: number;
  readonly slice?: Slice;
  /** Draws it without WebGL, for what cannot be uploaded as it is, and for the fallback. */
  paint(options: PaintOptions): HTMLCanvasElement;
}

/** The picture that a chain starts from. */
export type Artwork = Pixels;

/** Everything that decides what an element shows. */
export interface Scene {
  artwork: Artwork;
  box: Box;
  fit?: Fit;
  pixelated: boolean;
  steps: readonly Step[];
  /** The loaded images of image parameters, by their URL. */
  images: ReadonlyMap<string, Pixels | undefined>;
  /** Seconds. */
  time: number;
}

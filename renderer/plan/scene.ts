import type { Step } from '../../chain/effect.js';
import type { Bitmap } from '../../sources/bitmap.js';
import type { Frame, Insets } from '../../sources/sheet.js';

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

/** `object-fit`, and `object-position` as a share of the free space and a length, for x and for y. */
export interface Fit {
  mode: string;
  position: readonly (readonly [share: number, length: number])[];
}

export interface Slice {
  insets: Insets;
  repeat: string;
}

/** Everything that decides what an element shows. */
export interface Scene {
  bitmap: Bitmap;
  frame: Frame;
  /** CSS pixels per image pixel, at the natural size. */
  scale: number;
  box: Box;
  fit?: Fit;
  slice?: Slice;
  pixelated: boolean;
  steps: readonly Step[];
  /** The loaded images of image parameters, by their value. */
  images: ReadonlyMap<string, Bitmap | undefined>;
  /** Seconds. */
  time: number;
}

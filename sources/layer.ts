// What a picture of layers is made of. Lengths are device pixels, from the corner of the frame.
import type { Rect } from '../chain/picture.js';
import type { Scene } from './scene.js';

/** As in CSS: x' = ax + cy + e, and y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export type Radius = readonly [x: number, y: number];

export interface RoundedRect extends Rect {
  /** Clockwise from the top left. Absent where all corners are square. */
  radii?: readonly Radius[];
}

/** What is painted on a 2D canvas and then kept on the GPU, such as a run of text and boxes. */
export interface Painting {
  /** Equal for equal pixels. */
  readonly description: string;
  /** All that it touches, in whole pixels. */
  readonly bounds: Rect;
  /** Paints an area on a canvas of this size, which is good until the next call. */
  paint(area: Rect, width: number, height: number): TexImageSource;
}

export interface Layer {
  /** A scene's box has its corner at the origin. A list is painted first to last. */
  readonly content: Scene | Painting | readonly Layer[];
  readonly transform?: Matrix;
  readonly opacity?: number;
  /** It is transformed with the content. */
  readonly clip?: RoundedRect;
}

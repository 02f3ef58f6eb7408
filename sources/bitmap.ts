/** Decoded pixels: an image, a video's current frame or a copy of a canvas. */
export interface Bitmap {
  /** Tells it from all others. */
  readonly key: number;
  /** Rises when the pixels change. */
  version: number;
  readonly source: HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;
  readonly width: number;
  readonly height: number;
  /** It can be drawn sharply at any size. */
  readonly vector?: boolean;
  /** It comes from another origin without CORS: it can be shown, but WebGL may not read it. */
  readonly tainted?: boolean;
}

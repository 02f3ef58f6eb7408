import type { Alpha } from '../chain/picture.js';
import { createCanvas } from './canvas.js';
import { isStretched } from './stretched.js';

/** Decoded pixels: an image, a video's current frame or a copy of a canvas. */
export interface Bitmap {
  /** Unique among bitmaps. */
  readonly key: number;
  /** Rises when the pixels change. */
  version: number;
  readonly source: HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | ImageBitmap;
  readonly width: number;
  readonly height: number;
  /** For a map whose `source` is an `ImageBitmap`: its file, without colour profile or gamma. */
  readonly raw?: Record<Alpha, ImageBitmap>;
  /**
   * The source has no grid of `width` × `height` pixels, so it is painted at the size that is drawn:
   * SVG, an image with a density of its own, or a video whose pixels are not square.
   */
  readonly vector?: boolean;
  /** It comes from another origin without CORS: it can be shown, but WebGL may not read it. */
  readonly tainted?: boolean;
}

/** The cause and the cure of a tainted bitmap. */
export const NO_CORS =
  'comes from another origin without CORS headers. Serve it with Access-Control-Allow-Origin.';

let probe: CanvasRenderingContext2D | undefined;

function isTainted(source: Bitmap['source']): boolean {
  probe ??= createCanvas().getContext('2d', { willReadFrequently: true })!;
  // Drawn outside the canvas: that taints it just the same.
  probe.drawImage(source, 2, 2, 1, 1);
  try {
    probe.getImageData(0, 0, 1, 1);
    return false;
  } catch {
    probe = undefined;
    return true;
  }
}

export function bitmapOf(
  source: Bitmap['source'],
  width: number,
  height: number,
  vector?: boolean,
): Bitmap {
  let stretched: boolean | undefined;
  return {
    key: Math.random(),
    version: 0,
    source,
    width,
    height,
    // Put off until the first drawing, since the check may decode the image.
    get vector() {
      stretched ??= !vector && isStretched(source, width, height);
      return vector || stretched;
    },
    tainted: isTainted(source),
  };
}

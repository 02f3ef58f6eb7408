import type { Bitmap } from './bitmap.js';
import { paintUpright } from './paint.js';
import type { PaintOptions, Pixels, Slice } from './scene.js';
import type { Frame } from './sheet.js';

const wholeFrames = new WeakMap<Bitmap, Frame>();

/** The frame that covers all of a bitmap. */
export function wholeFrame(bitmap: Bitmap): Frame {
  let frame = wholeFrames.get(bitmap);
  if (!frame) {
    const { width, height } = bitmap;
    const untrimmed = { left: 0, top: 0, fullWidth: width, fullHeight: height };
    frame = { name: '', page: {}, x: 0, y: 0, width, height, turn: 0, ...untrimmed };
    wholeFrames.set(bitmap, frame);
  }
  return frame;
}

export class BitmapPixels implements Pixels {
  constructor(
    readonly bitmap: Bitmap,
    readonly frame: Frame = wholeFrame(bitmap),
    readonly scale = 1,
    readonly slice?: Slice,
  ) {}

  /** The `slice` feature paints a nine-slice. */
  paint(options: PaintOptions): HTMLCanvasElement {
    return paintUpright(this, options.width, options.height, options);
  }
}

import type { Bitmap } from './bitmap.js';
import { BitmapPixels, wholeFrame } from './pixels.js';
import type { Artwork, Size, Slice } from './scene.js';
import type { Frame, Insets } from './sheet.js';
import type { Snapshot, Source } from './source.js';

/** A bitmap as the page gave it: by a URL, or as a child element. */
export interface SourceImage {
  readonly bitmap: Bitmap;
  /** Its size in CSS pixels, where that is not the bitmap's, as under `srcset`. */
  readonly size?: Size;
  /** Brings the bitmap up to date, just before it is drawn. */
  refresh?(): void;
  /** As {@link Source.observe}. */
  observe?(onChange: () => void): () => void;
}

/** An element's present values: a source that stays while the next one loads follows them too. */
export interface ImageSettings {
  readonly scale?: number;
  /** With `own`, the insets are the frame's. */
  readonly slice?: Insets | 'own';
  readonly sliceRepeat?: string;
}

/** One frame of an image, scaled and sliced. */
export class FrameSnapshot implements Snapshot {
  readonly naturalSize: Size;
  readonly insets?: Insets;
  frame?: Frame;
  problem?: string;
  pending?: Promise<void>;
  nextChange?: number;
  ended?: boolean;
  readonly #image: SourceImage;
  readonly #pixels: BitmapPixels;

  constructor(image: SourceImage, frame: Frame, settings: ImageSettings) {
    const { bitmap } = image;
    const { scale = 1 } = settings;
    const [width, height] = image.size ?? [bitmap.width, bitmap.height];
    const scaleX = (width / bitmap.width) * scale;
    const scaleY = (height / bitmap.height) * scale;
    const { slice, problem } = sliceOf(frame, settings);
    this.naturalSize = [frame.fullWidth * scaleX, frame.fullHeight * scaleY];
    this.insets = slice && scaleInsets(slice.insets, scaleX);
    this.problem = problem;
    this.#image = image;
    this.#pixels = new BitmapPixels(bitmap, frame, scaleX, slice);
  }

  artwork(): Artwork {
    this.#image.refresh?.();
    return this.#pixels;
  }
}

function scaleInsets([top, right, bottom, left]: Insets, scale: number): Insets {
  return [top * scale, right * scale, bottom * scale, left * scale];
}

function sliceOf(frame: Frame, settings: ImageSettings): { slice?: Slice; problem?: string } {
  if (!settings.slice) return {};
  const insets = settings.slice === 'own' ? frame.slice : settings.slice;
  if (!insets) return { problem: 'This frame has no nine-slice data. Give slice its insets.' };

  const [top, right, bottom, left] = insets;
  const { fullWidth, fullHeight } = frame;
  if (top + bottom > fullHeight || left + right > fullWidth) {
    const size = `${fullWidth} × ${fullHeight}`;
    return { problem: `The slice insets overlap: the picture is ${size}. Make them smaller.` };
  }
  return { slice: { insets, repeat: settings.sliceRepeat ?? 'stretch' } };
}

/** A whole image, video or canvas. */
export class ImageSource implements Source {
  readonly origins: readonly unknown[];
  readonly observe?: Source['observe'];
  readonly #image: SourceImage;
  readonly #settings: ImageSettings;

  constructor(image: SourceImage, settings: ImageSettings) {
    this.origins = [image.bitmap];
    this.observe = image.observe?.bind(image);
    this.#image = image;
    this.#settings = settings;
  }

  at(): Snapshot {
    return new FrameSnapshot(this.#image, wholeFrame(this.#image.bitmap), this.#settings);
  }
}

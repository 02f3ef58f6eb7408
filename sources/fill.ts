import type { Bitmap } from './bitmap.js';
import type { ImageSettings } from './image-source.js';
import { context2d } from './paint.js';
import { BitmapPixels } from './pixels.js';
import type { Slice } from './scene.js';
import type { Source } from './source.js';

/** That of any replaced element without a size of its own. */
const [WIDTH, HEIGHT] = [300, 150];
/** As a nine-slice's centre, it fills any box whatever `object-fit` says, and its pixels stay square. */
const CENTRE_ONLY: Slice = { insets: [0, 0, 0, 0], repeat: 'stretch' };
/** Another colour is no new file. */
const ORIGINS = ['fill'];

/** Equal colours have equal keys, so their pictures are drawn once. */
const keyOf = (bytes: readonly number[]): number => bytes.reduce((key, byte) => key * 256 + byte);

function pixelOf(bytes: readonly number[]): Bitmap {
  const context = context2d(1, 1);
  context.putImageData(new ImageData(Uint8ClampedArray.from(bytes), 1), 0, 0);
  return { key: keyOf(bytes), version: 0, source: context.canvas, width: 1, height: 1 };
}

/** A flat colour. `color` gives it as `[r, g, b, a]`, and is asked for each picture. */
export function fillSource(color: () => readonly number[], settings: ImageSettings): Source {
  let bitmap: Bitmap | undefined;
  const artwork = (): BitmapPixels => {
    const bytes = color().map((channel) => Math.round(channel * 255));
    if (bitmap?.key !== keyOf(bytes)) bitmap = pixelOf(bytes);
    return new BitmapPixels(bitmap, undefined, settings.scale, CENTRE_ONLY);
  };
  return {
    origins: ORIGINS,
    at() {
      const { scale = 1 } = settings;
      return { naturalSize: [WIDTH * scale, HEIGHT * scale], ratioless: true, artwork };
    },
  };
}

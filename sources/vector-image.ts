// An image element does not say whether it holds SVG, and asking the server again may cost a
// download or give another picture.
import { createCanvas } from './canvas.js';

/** The type of a `data:` URL, or the extension of a file. */
const NAMED_TYPE = /^data:([^;,]*)|^[^?#]*\.(svgz?|a?png|jpe?g|gif|webp|avif|bmp|ico)(?:[?#]|$)/i;
const MAX_PROBE_SIZE = 255;

/** The image at another size than its own. */
function resampled(image: HTMLImageElement, { smooth }: { smooth: boolean }): Uint8ClampedArray {
  const sides = [image.naturalWidth, image.naturalHeight];
  const [width, height] = sides.map((side) => Math.min(side + 2, MAX_PROBE_SIZE - (side % 2)));
  const context = createCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingEnabled = smooth;
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

/**
 * Smoothing changes how pixels are resampled, but not how SVG is drawn. A flat raster image passes
 * too, and looks the same when it is drawn as a vector. So does one whose pixels may not be read.
 */
function ignoresSmoothing(image: HTMLImageElement): boolean {
  try {
    const smooth = resampled(image, { smooth: true });
    return resampled(image, { smooth: false }).every((byte, i) => byte === smooth[i]);
  } catch {
    return true;
  }
}

/** The media type that a loaded image's URL names, or that Resource Timing has recorded. */
function knownType({ src }: HTMLImageElement): string | undefined {
  const [, dataType, extension] = NAMED_TYPE.exec(src) ?? [];
  if (dataType ?? extension) return dataType ?? extension;
  const timing = performance.getEntriesByName(src).at(-1) as { contentType?: string } | undefined;
  return timing?.contentType;
}

/** `type` is the image's media type, where the caller knows it. */
export function isVector(image: HTMLImageElement, type = knownType(image)): boolean {
  return type ? /svg/i.test(type) : ignoresSmoothing(image);
}

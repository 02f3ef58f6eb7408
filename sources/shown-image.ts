// The picture that an <img> of the page shows, as a bitmap that lasts when that element moves on.
import { type Bitmap, bitmapOf } from './bitmap.js';
import { type Load, sharedLoad } from './load-cache.js';
import { explainFailure, type ImageRequest, loadBitmap } from './load-image.js';
import { context2d } from './paint.js';
import { requestKey } from './request.js';

function copyOf(image: HTMLImageElement): Bitmap {
  const { naturalWidth: width, naturalHeight: height } = image;
  const copy = context2d(width, height);
  copy.drawImage(image, 0, 0, width, height);
  return bitmapOf(copy.canvas, width, height);
}

async function isBroken(image: HTMLImageElement): Promise<boolean> {
  return image.decode().then(
    () => false,
    () => true,
  );
}

async function load(
  image: HTMLImageElement,
  request: ImageRequest,
  corsMode: string,
): Promise<Bitmap> {
  // An SVG may have no natural size, and yet be sound.
  if (!image.naturalWidth && (await isBroken(image))) return explainFailure(request);
  // With the element's own options, this makes no request: see HTML, "list of available images".
  const shown = await loadBitmap(request);
  // A revoked URL may give nothing a second time.
  if (!shown) return image.currentSrc === request.url ? copyOf(image) : explainFailure(request);
  if (!shown.tainted) return shown;

  const readable = await loadBitmap({ ...request, crossOrigin: corsMode });
  // Without cookies, a server may answer with another picture. Only the size can be compared.
  return readable?.width === shown.width && readable.height === shown.height ? readable : shown;
}

/**
 * `image` is complete. One from another origin that has no `crossorigin` is asked for once more,
 * in `corsMode` and under its own referrer policy, since WebGL may not read what the element has.
 */
export function requestShownImage(image: HTMLImageElement, corsMode = 'anonymous'): Load<Bitmap> {
  const { crossOrigin, referrerPolicy } = image;
  const url = image.currentSrc || image.src;
  // Another element's picture must not stand in for a broken one, or for one of another size.
  const key = `shown ${image.naturalWidth} ${corsMode} ${requestKey(url, image)}`;
  return sharedLoad(key, (signal) =>
    load(image, { url, crossOrigin, referrerPolicy, signal }, corsMode),
  );
}

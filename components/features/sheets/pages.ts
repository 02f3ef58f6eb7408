import type { Bitmap } from '../../../sources/bitmap.js';
import { type Load, sharedLoad } from '../../../sources/load-cache.js';
import { requestImage } from '../../../sources/load-image.js';
import { requestKey, type RequestOptions } from '../../../sources/request.js';

/** A sheet's image, or else its spare. Where both fail, the error is the first one's. */
export function requestPage(
  url: string,
  spare: string | undefined,
  options: RequestOptions,
): Load<Bitmap> {
  if (!spare) return requestImage(url, options);
  return sharedLoad(`page ${requestKey(`${url} ${spare}`, options)}`, (signal) => {
    const first = requestImage(url, options).result(signal);
    return first.catch(() => requestImage(spare, options).result(signal)).catch(() => first);
  });
}

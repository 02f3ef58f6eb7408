import { type Bitmap, bitmapOf } from './bitmap.js';
import { quoteUrl } from './download.js';
import { isWebKit } from './browser.js';
import { weakCache } from './weak-cache.js';

/** The type of a `data:` URL, or the extension of a file. */
const NAMED_TYPE = /^data:([^;,]*)|^[^?#]*\.(svgz?|a?png|jpe?g|gif|webp|avif|bmp|ico)(?:[?#]|$)/i;

const cached = weakCache<Bitmap>();

/** Gives nothing where it fails. */
function request(
  url: string,
  crossOrigin: string | null,
  signal: AbortSignal,
): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    signal.onabort = () => {
      // An image gives up its request when it has no source.
      image.src = '';
      reject(signal.reason);
    };
    image.crossOrigin = crossOrigin;
    image.src = url;
  });
}

/** An image element tells neither its type nor why it failed, but a response does. */
async function peek(url: string, signal: AbortSignal): Promise<Response | undefined> {
  const response = await fetch(url, { cache: 'force-cache', signal }).catch(() => undefined);
  void response?.body?.cancel();
  return response;
}

async function isVector(url: string, signal: AbortSignal): Promise<boolean> {
  const [, dataType, extension] = NAMED_TYPE.exec(url) ?? [];
  const type = dataType ?? extension ?? (await peek(url, signal))?.headers.get('content-type');
  return /svg/i.test(type ?? '');
}

async function load(url: string, crossOrigin: string | null, signal: AbortSignal): Promise<Bitmap> {
  // Our own origin is first asked as <img> would ask, which finds what the page has loaded already.
  // It may still redirect to another, so both ways are tried until one gives pixels that WebGL may read.
  const local = crossOrigin === null && (url.startsWith('data:') || new URL(url).origin === origin);
  // A blob is at hand, so its type can be asked for beside it. A download would be made twice.
  const isVectorBlob = url.startsWith('blob:') ? isVector(url, signal) : undefined;
  let bitmap: Bitmap | undefined;
  for (const mode of local ? [null, ''] : [crossOrigin ?? '', null]) {
    const image = await request(url, mode, signal);
    if (image) {
      // WebKitGTK crashes on the upload of an image that an <img> of the same URL is decoding.
      if (isWebKit()) await image.decode().catch(() => {});
      const vector = await (isVectorBlob ?? isVector(url, signal));
      // An SVG without a size has that of any replaced element.
      bitmap = bitmapOf(image, image.naturalWidth || 300, image.naturalHeight || 150, vector);
    }
    if (bitmap ? !bitmap.tainted : local) break;
  }
  if (bitmap) return bitmap;
  const response = await peek(url, signal);
  const name = `Image ${quoteUrl(url)}`;
  throw new Error(
    response?.ok
      ? `${name} is not an image that this browser can read (it came as ${response.headers.get('content-type')}). Check the file.`
      : `${name} did not load (${response?.status ?? 'network or policy'}). Check the URL.`,
  );
}

export function absoluteUrl(url: string, base: string): string {
  try {
    return new URL(url, base).href;
  } catch {
    throw new Error(`"${url}" is not a valid URL. Check its spelling.`);
  }
}

/** `url` is absolute. */
export function loadImage(
  url: string,
  crossOrigin: string | null,
  signal?: AbortSignal,
): Promise<Bitmap> {
  return cached(`${crossOrigin} ${url}`, (shared) => load(url, crossOrigin, shared), signal);
}

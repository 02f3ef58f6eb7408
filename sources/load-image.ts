import { type Bitmap, bitmapOf } from './bitmap.js';
import { weakCache } from './weak-cache.js';

const cached = weakCache<Bitmap>();

function request(url: string, crossOrigin: string | null): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.crossOrigin = crossOrigin;
    image.src = url;
  });
}

/** An image element tells neither its type nor why it failed, but a response does. */
async function peek(url: string): Promise<Response | undefined> {
  const response = await fetch(url, { cache: 'force-cache' }).catch(() => undefined);
  void response?.body?.cancel();
  return response;
}

async function isVector(url: string): Promise<boolean> {
  const type = /^data:([^;,]*)|^[^?#]*\.(svgz?|a?png|jpe?g|gif|webp|avif|bmp|ico)(?:[?#]|$)/i.exec(
    url,
  );
  return /svg/i.test(
    type ? (type[1] ?? type[2]) : ((await peek(url))?.headers.get('content-type') ?? ''),
  );
}

async function load(url: string, crossOrigin: string | null): Promise<Bitmap> {
  // Our own origin is first asked as <img> would ask, which finds what the page has loaded already.
  // It may still redirect to another, so both ways are tried until one gives pixels that WebGL may read.
  const local = crossOrigin === null && (url.startsWith('data:') || new URL(url).origin === origin);
  let bitmap: Bitmap | undefined;
  for (const mode of local ? [null, ''] : [crossOrigin ?? '', null]) {
    const image = await request(url, mode);
    // An SVG without a size has that of any replaced element.
    if (image)
      bitmap = bitmapOf(
        image,
        image.naturalWidth || 300,
        image.naturalHeight || 150,
        await isVector(url),
      );
    if (bitmap ? !bitmap.tainted : local) break;
  }
  if (bitmap) return bitmap;
  const response = await peek(url);
  const name = `Image "${url.replace(/^(data:.{30})[^]+/, '$1…')}"`;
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
export function loadImage(url: string, crossOrigin: string | null): Promise<Bitmap> {
  return cached(`${crossOrigin} ${url}`, () => load(url, crossOrigin));
}

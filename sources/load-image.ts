import { type Bitmap, bitmapOf, NO_CORS } from './bitmap.js';
import { isWebKit } from './browser.js';
import { quoteUrl, requestInit, requestKey, type RequestOptions } from './download.js';
import { type Load, sharedLoad } from './load-cache.js';
import { isVector } from './vector-image.js';

export interface ImageRequest extends RequestOptions {
  /** Absolute. */
  readonly url: string;
  readonly signal: AbortSignal;
}

/** Gives nothing where the image fails. */
function loadElement(request: ImageRequest): Promise<HTMLImageElement | undefined> {
  const { url, crossOrigin = null, referrerPolicy = '', signal } = request;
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
    Object.assign(image, { crossOrigin, referrerPolicy, src: url });
  });
}

/** A response's status and headers, without its body. */
async function peek(request: ImageRequest, init?: RequestInit): Promise<Response | undefined> {
  const { url, signal } = request;
  const options: RequestInit = { ...requestInit(request), cache: 'force-cache', signal, ...init };
  const response = await fetch(url, options).catch(() => undefined);
  // It rejects where the request has been aborted meanwhile.
  response?.body?.cancel().catch(() => {});
  return response;
}

/** Asks once, exactly as an `<img>` with these options does. Gives nothing where that fails. */
export async function loadBitmap(request: ImageRequest): Promise<Bitmap | undefined> {
  // A blob's type costs no download, but must be asked for before the page revokes its URL.
  const blob = request.url.startsWith('blob:') ? peek(request) : undefined;
  const image = await loadElement(request);
  if (!image) return undefined;
  // WebKitGTK 2.50 crashes on the upload of an image that an <img> of the same URL is decoding.
  if (isWebKit()) await image.decode().catch(() => {});
  const vector = isVector(image, (await blob)?.headers.get('content-type') ?? undefined);
  // An SVG without a size has that of any replaced element.
  return bitmapOf(image, image.naturalWidth || 300, image.naturalHeight || 150, vector);
}

/** Throws why an image has failed. Its element does not say, but a response does. */
export async function explainFailure(request: ImageRequest): Promise<never> {
  const response = await peek(request);
  const name = `Image ${quoteUrl(request.url)}`;
  if (response?.ok) {
    const type = response.headers.get('content-type');
    throw new Error(
      `${name} is not an image that this browser can read (it came as ${type}). Check the file.`,
    );
  }
  const mayLackCors = !response && request.crossOrigin && !isLocal(request.url);
  const cure = mayLackCors ? `Check the URL, and whether it ${NO_CORS}` : 'Check the URL.';
  throw new Error(`${name} did not load (${response?.status ?? 'network or policy'}). ${cure}`);
}

function isLocal(url: string): boolean {
  return url.startsWith('data:') || new URL(url).origin === origin;
}

async function loadFile(request: ImageRequest): Promise<Bitmap | undefined> {
  const { url, crossOrigin } = request;
  const plain = (): Promise<Bitmap | undefined> => loadBitmap({ ...request, crossOrigin: null });
  const withCors = (): Promise<Bitmap | undefined> =>
    loadBitmap({ ...request, crossOrigin: crossOrigin ?? 'anonymous' });

  // A plain request would send the cookies that the page has forbidden.
  if (crossOrigin === 'anonymous') return withCors();
  if (crossOrigin || !isLocal(url)) return (await withCors()) ?? plain();
  // A plain request finds what the page has loaded already. It may still redirect to another origin.
  const bitmap = await plain();
  return bitmap?.tainted ? ((await withCors()) ?? bitmap) : bitmap;
}

export function absoluteUrl(url: string, base: string): string {
  try {
    return new URL(url, base).href;
  } catch {
    throw new Error(`"${url}" is not a valid URL. Check its spelling.`);
  }
}

/** The image at an absolute URL: with pixels that WebGL may read, if the server allows that. */
export function requestImage(url: string, options: RequestOptions = {}): Load<Bitmap> {
  return sharedLoad(`image ${requestKey(url, options)}`, async (signal) => {
    const { crossOrigin, referrerPolicy } = options;
    const request = { url, crossOrigin, referrerPolicy, signal };
    return (await loadFile(request)) ?? explainFailure(request);
  });
}

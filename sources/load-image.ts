import { type Bitmap, bitmapOf, NO_CORS } from './bitmap.js';
import { isWebKit } from './browser.js';
import { type Load, sharedLoad } from './load-cache.js';
import { quoteUrl, requestInit, requestKey, type RequestOptions } from './request.js';
import { isVector } from './vector-image.js';

export interface ImageRequest extends RequestOptions {
  /** Absolute. */
  readonly url: string;
  readonly signal: AbortSignal;
}

function beginRequest(request: ImageRequest): HTMLImageElement {
  const { url, crossOrigin = null, referrerPolicy = '', signal } = request;
  signal.throwIfAborted();
  return Object.assign(new Image(), { crossOrigin, referrerPolicy, src: url });
}

/** Gives whether the image has loaded. */
function endOf(image: HTMLImageElement, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    signal.onabort = () => {
      // An image gives up its request when it has no source.
      image.src = '';
      reject(signal.reason);
    };
  });
}

function bitmapOfImage(image: HTMLImageElement, vector: boolean): Bitmap {
  // An SVG without a size has that of any replaced element.
  return bitmapOf(image, image.naturalWidth || 300, image.naturalHeight || 150, vector);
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
export async function loadBitmap(
  request: ImageRequest,
  image = beginRequest(request),
): Promise<Bitmap | undefined> {
  // A blob's type costs no download, but must be asked for before the page revokes its URL.
  const blob = request.url.startsWith('blob:') ? peek(request) : undefined;
  if (!(await endOf(image, request.signal))) return undefined;
  // WebKitGTK 2.50 crashes on the upload of an image that an <img> of the same URL is decoding.
  if (isWebKit()) await image.decode().catch(() => {});
  const type = (await blob)?.headers.get('content-type') ?? undefined;
  return bitmapOfImage(image, isVector(image, type));
}

/**
 * An image that the browser has at hand is complete at once, so an element has its size in its first
 * layout, as an `<img>` does. This leaves out those for which {@link loadBitmap} must wait longer.
 */
function bitmapAtHand(image: HTMLImageElement): Bitmap | undefined {
  if (!image.complete || !image.naturalWidth || isWebKit()) return undefined;
  const vector = isVector(image);
  // Only its type tells a blob of SVG from one of a flat colour.
  return vector && image.src.startsWith('blob:') ? undefined : bitmapOfImage(image, vector);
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

/** The request to make after a first one that gave this bitmap, or none. */
function secondTry(request: ImageRequest, first?: Bitmap): ImageRequest | undefined {
  const { url, crossOrigin } = request;
  // A plain request would send the cookies that the page has forbidden.
  if (crossOrigin === 'anonymous') return undefined;
  if (crossOrigin || !isLocal(url)) return first ? undefined : { ...request, crossOrigin: null };
  // A local URL may still redirect to another origin.
  return first?.tainted ? { ...request, crossOrigin: 'anonymous' } : undefined;
}

async function finishLoad(
  request: ImageRequest,
  firstTry: Bitmap | Promise<Bitmap | undefined>,
): Promise<Bitmap> {
  const first = await firstTry;
  const again = secondTry(request, first);
  return (again && (await loadBitmap(again))) ?? first ?? explainFailure(request);
}

function loadFile(request: ImageRequest): Bitmap | Promise<Bitmap> {
  // A plain request finds what the page has loaded already.
  const crossOrigin = request.crossOrigin ?? (isLocal(request.url) ? null : 'anonymous');
  const image = beginRequest({ ...request, crossOrigin });
  const atHand = bitmapAtHand(image);
  if (atHand && !atHand.tainted) return atHand;
  return finishLoad(request, atHand ?? loadBitmap({ ...request, crossOrigin }, image));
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
  const { crossOrigin, referrerPolicy } = options;
  return sharedLoad(`image ${requestKey(url, options)}`, (signal) =>
    loadFile({ url, crossOrigin, referrerPolicy, signal }),
  );
}

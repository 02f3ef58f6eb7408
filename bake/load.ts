import { type Bitmap, bitmapOf, NO_CORS } from '../sources/bitmap.js';
import { download } from '../sources/download.js';
import { absoluteUrl, requestImage } from '../sources/load-image.js';
import { context2d, paintUpright } from '../sources/paint.js';
import { wholeFrame } from '../sources/pixels.js';
import { quoteUrl } from '../sources/request.js';
import type { Pixels } from '../sources/scene.js';
import { requestShownImage } from '../sources/shown-image.js';

export type BakeSource = string | URL | ImageBitmapSource;

const isPage = (): boolean => 'Image' in globalThis;

/** `instanceof` would refuse an image of another window. */
const isImageElement = (source?: object): source is HTMLImageElement =>
  (source as Partial<Element>)?.localName === 'img';

function copyOf(source: CanvasImageSource, width: number, height: number): HTMLCanvasElement {
  const context = context2d(width, height);
  context.drawImage(source, 0, 0, width, height);
  return context.canvas;
}

/** Copies to a canvas what `createImageBitmap` would get wrong. */
function normalised(source: ImageBitmapSource): ImageBitmapSource {
  // WebKitGTK 2.50 does not premultiply an ImageBitmap whose alpha is straight.
  if (source instanceof ImageBitmap) return copyOf(source, source.width, source.height);
  // Firefox 153 ignores a video's pixel aspect ratio.
  if ('videoWidth' in source) return copyOf(source, source.videoWidth, source.videoHeight);
  return source;
}

async function decode(given: ImageBitmapSource, name: string): Promise<Bitmap> {
  try {
    // WebGL uploads an ImageBitmap as it is, whatever UNPACK_PREMULTIPLY_ALPHA_WEBGL says.
    const image = await createImageBitmap(normalised(given), { premultiplyAlpha: 'premultiply' });
    return bitmapOf(image, image.width, image.height);
  } catch (cause) {
    const cure = isPage()
      ? 'Give a URL, a Blob, or an image, canvas or video that has a picture.'
      : 'Check the file, or bake it in a page: a worker cannot read SVG.';
    throw new Error(`${name} is not an image that this browser can read. ${cure}`, { cause });
  }
}

/** A file as an image parameter needs it: in colour, and as the numbers of a map. */
async function decodeFile(blob: Blob, name: string): Promise<Bitmap> {
  const bitmap = await decode(blob, name);
  const decodeRaw = (premultiplyAlpha: PremultiplyAlpha): Promise<ImageBitmap> =>
    createImageBitmap(blob, { premultiplyAlpha, colorSpaceConversion: 'none' });
  const raw = { straight: await decodeRaw('none'), premultiplied: await decodeRaw('premultiply') };
  return { ...bitmap, raw };
}

/** A page loads as elements do, and so shares their images. */
async function fromUrl(
  url: string,
  name: string,
  decoder: typeof decodeFile = decode,
): Promise<Bitmap> {
  if (isPage()) return requestImage(absoluteUrl(url, new Image().baseURI)).result();
  const { blob } = await download(url, Infinity).catch(({ message }: Error) => {
    throw new Error(`${name}: ${message}`);
  });
  return decoder(blob, name);
}

async function bitmapFrom(source: BakeSource, name: string): Promise<Bitmap> {
  if (typeof source === 'string' || source instanceof URL) return fromUrl(String(source), name);
  // `createImageBitmap` would blur an element's SVG, and ignore its EXIF density.
  if (isImageElement(source) && source.complete && source.currentSrc) {
    return requestShownImage(source).result();
  }
  const isVector = source instanceof Blob && source.type.includes('svg');
  if (!isVector || !isPage()) return decode(source, name);
  // Only an image element draws SVG, and sharply at any size.
  const url = URL.createObjectURL(source);
  return fromUrl(url, name).finally(() => URL.revokeObjectURL(url));
}

/** A whole image, which WebGL may read. */
function pixelsOf(bitmap: Bitmap, name: string): Pixels {
  if (bitmap.tainted) throw new Error(`${name} ${NO_CORS}`);
  const image = { bitmap, frame: wholeFrame(bitmap), scale: 1 };
  return { ...image, paint: ({ width, height }) => paintUpright(image, width, height) };
}

export async function loadPixels(source: BakeSource): Promise<Pixels> {
  const hasUrl = typeof source === 'string' || source instanceof URL;
  const name = hasUrl ? `Image ${quoteUrl(String(source))}` : 'The source';
  return pixelsOf(await bitmapFrom(source, name), name);
}

export async function loadParameterImage(url: string): Promise<Pixels> {
  const name = `Image ${quoteUrl(url)}`;
  return pixelsOf(await fromUrl(url, name, decodeFile), name);
}

import { type Bitmap, bitmapOf, NO_CORS } from '../sources/bitmap.js';
import { download, quoteUrl } from '../sources/download.js';
import { absoluteUrl, loadImage } from '../sources/load-image.js';
import { context2d, paintUpright } from '../sources/paint.js';
import { wholeFrame } from '../sources/pixels.js';
import type { Pixels } from '../sources/scene.js';

export type BakeSource = string | URL | ImageBitmapSource;

const isPage = (): boolean => 'Image' in globalThis;

/** WebKit's `createImageBitmap` does not premultiply an `ImageBitmap` whose alpha is straight. */
function premultiplied(image: ImageBitmap): HTMLCanvasElement {
  const context = context2d(image.width, image.height);
  context.drawImage(image, 0, 0);
  return context.canvas;
}

async function decode(given: ImageBitmapSource, name: string): Promise<Bitmap> {
  try {
    const source = given instanceof ImageBitmap ? premultiplied(given) : given;
    // WebGL uploads an ImageBitmap as it is, whatever it is told of alpha.
    const image = await createImageBitmap(source, { premultiplyAlpha: 'premultiply' });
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
  if (isPage()) return loadImage(absoluteUrl(url, new Image().baseURI), null);
  const { blob } = await download(url, Infinity).catch(({ message }: Error) => {
    throw new Error(`${name}: ${message}`);
  });
  return decoder(blob, name);
}

async function bitmapFrom(source: BakeSource, name: string): Promise<Bitmap> {
  if (typeof source === 'string' || source instanceof URL) return fromUrl(String(source), name);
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

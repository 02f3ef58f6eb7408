// The pictures of <img>, <canvas> and <video>.
import { type Bitmap, bitmapOf, NO_CORS } from '../bitmap.js';
import { isWebKit } from '../browser.js';
import { requestImage } from '../load-image.js';
import { CanvasImage, VideoImage } from '../media.js';
import { context2d } from '../paint.js';
import { BitmapPixels } from '../pixels.js';
import type { Box, Fit, Scene, Size } from '../scene.js';
import { requestShownImage } from '../shown-image.js';
import type { Assets } from './assets.js';
import { parseLengths } from './lengths.js';
import { Refusal } from './refusal.js';

/** What a replaced element shows. */
export interface Replaced {
  bitmap: Bitmap;
  /** In CSS pixels. */
  naturalSize: Size;
  /** Where its pixels change. */
  media?: CanvasImage | VideoImage;
}

/** An image as it was at one time, at the size at which it showed. */
interface ImageCopy extends Replaced {
  url: string;
}

export const REPLACED = new Set(['img', 'canvas', 'video']);

const NO_IMAGES = new Map();
/** Every browser allows a canvas with sides this long. */
const MAX_COPY = 4096;

const isPixelated = (style: CSSStyleDeclaration): boolean =>
  /pixelated|crisp/.test(style.imageRendering);

/** The page shows an icon and the `alt` text in its place. */
export function isBroken({ complete, naturalWidth, currentSrc, alt }: HTMLImageElement): boolean {
  return complete && !naturalWidth && !!(currentSrc || alt) && !/svg/i.test(currentSrc);
}

export function checkReadable(element: Element, bitmap: Bitmap): void {
  if (bitmap.tainted) throw new Refusal(element, 'cannot be read', `Its picture ${NO_CORS}`);
}

/** The size in device pixels that a whole picture takes under `object-fit`. */
function fittedSize([width, height]: Size, { pixels, ratio }: Box, mode: string): Size {
  if (mode === 'fill') return pixels;
  const scales = [pixels[0] / width, pixels[1] / height];
  const contained = Math.min(...scales);
  const scale = {
    cover: Math.max(...scales),
    none: ratio,
    'scale-down': Math.min(ratio, contained),
  }[mode];
  return [width * (scale ?? contained), height * (scale ?? contained)];
}

function copyOf(source: CanvasImageSource, [width, height]: Size): Bitmap {
  const context = context2d(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return bitmapOf(context.canvas, width, height);
}

/** WebKitGTK 2.50 draws a complete image as a blank while a `decode()` of its file runs. */
function isDecoding(image: HTMLImageElement, assets: Assets): boolean {
  if (!isWebKit() || !image.currentSrc) return false;
  const decode = (): Promise<unknown[]> => Promise.allSettled([image.decode()]);
  return !assets.file(`decoded ${image.currentSrc}`, image, decode);
}

/** Takes the element's own pixels, and keeps them while its next `src` loads, as the page does. */
function imagePicture(
  image: HTMLImageElement,
  style: CSSStyleDeclaration,
  box: Box,
  assets: Assets,
): Replaced | undefined {
  const { currentSrc: url, naturalWidth, naturalHeight } = image;
  const isReady = image.complete && !isDecoding(image, assets);
  // An SVG may have no size of its own.
  const naturalSize: Size = naturalWidth ? [naturalWidth, naturalHeight] : box.size;
  const wanted = isPixelated(style) ? naturalSize : fittedSize(naturalSize, box, style.objectFit);
  const [width, height] = wanted.map((length) => Math.min(Math.round(length) || 1, MAX_COPY));
  const copy = assets.keep<ImageCopy | undefined>(
    image,
    () =>
      isReady && url ? { url, naturalSize, bitmap: copyOf(image, [width, height]) } : undefined,
    (kept) =>
      !isReady ||
      (kept!.url === url && kept!.bitmap.width === width && kept!.bitmap.height === height),
  );
  if (!copy?.bitmap.tainted) return copy;

  // The server may allow what the element has not asked for.
  const bitmap = assets.file(copy.url, image, () => requestShownImage(image).result());
  return bitmap && { bitmap, naturalSize: copy.naturalSize };
}

const whole = (bitmap: Bitmap, media?: Replaced['media']): Replaced => ({
  bitmap,
  media,
  naturalSize: [bitmap.width, bitmap.height],
});

function canvasPicture(canvas: HTMLCanvasElement, assets: Assets): Replaced | undefined {
  if (!canvas.width || !canvas.height) return undefined;
  const media = assets.keep(
    canvas,
    () => new CanvasImage(canvas),
    ({ bitmap }) => bitmap.width === canvas.width && bitmap.height === canvas.height,
  );
  return whole(media.bitmap, media);
}

function videoPicture(video: HTMLVideoElement, assets: Assets): Replaced | undefined {
  const { poster, videoWidth, videoHeight } = video;
  const hasFrame = video.readyState >= video.HAVE_CURRENT_DATA && videoWidth > 0;
  if (poster && (!hasFrame || (video.paused && !video.played.length && !video.currentTime))) {
    const bitmap = assets.file(poster, video, () => requestImage(poster, video).result());
    return bitmap && whole(bitmap);
  }
  if (!hasFrame && !videoWidth) return undefined;
  const media = assets.keep(
    video,
    () => new VideoImage(video),
    ({ bitmap }) => bitmap.width === videoWidth && bitmap.height === videoHeight,
  );
  return whole(media.bitmap, media);
}

function pictureOf(
  element: Element,
  style: CSSStyleDeclaration,
  box: Box,
  assets: Assets,
): Replaced | undefined {
  switch (element.localName) {
    case 'img':
      return imagePicture(element as HTMLImageElement, style, box, assets);
    case 'canvas':
      return canvasPicture(element as HTMLCanvasElement, assets);
    default:
      return videoPicture(element as HTMLVideoElement, assets);
  }
}

/** Nothing, where the element has no picture yet. `box` is its content box. */
export function readReplaced(
  element: Element,
  style: CSSStyleDeclaration,
  box: Box,
  assets: Assets,
): Replaced | undefined {
  const picture = pictureOf(element, style, box, assets);
  if (picture) checkReadable(element, picture.bitmap);
  return picture;
}

function fitOf({ objectFit, objectPosition }: CSSStyleDeclaration): Fit | undefined {
  if (objectFit === 'fill') return undefined;
  return { mode: objectFit, position: parseLengths(objectPosition) };
}

/** What gives the scene of a picture in its content box, without reading any style. */
export function sceneOf(picture: Replaced, style: CSSStyleDeclaration, box: Box): () => Scene {
  const { bitmap, naturalSize, media } = picture;
  const artwork = new BitmapPixels(bitmap, undefined, naturalSize[0] / bitmap.width);
  const [fit, pixelated] = [fitOf(style), isPixelated(style)];
  return () => {
    media?.refresh();
    return { artwork, box, fit, pixelated, steps: [], images: NO_IMAGES, time: 0 };
  };
}

// The pictures of <img>, <canvas>, <video> and inline <svg>.
import { type Bitmap, bitmapOf, NO_CORS } from '../bitmap.js';
import { loadImage } from '../load-image.js';
import { CanvasImage, VideoImage } from '../media.js';
import { BitmapPixels, wholeFrame } from '../pixels.js';
import type { Box, Fit, Scene, Size } from '../scene.js';
import type { Asset, Assets } from './assets.js';
import { standaloneSvg } from './inline-svg.js';
import { parseLengths } from './lengths.js';
import { Refusal } from './refusal.js';
import { loadSvg } from './svg-image.js';

export interface Replaced {
  /** Good once the drawing's assets have loaded. */
  scene(): Scene;
  /** Where its pixels change. */
  image?: CanvasImage | VideoImage;
}

interface Picture {
  bitmap: Asset<Bitmap>;
  /** In CSS pixels, where that is not the bitmap's. */
  naturalWidth?: number;
  image?: CanvasImage | VideoImage;
}

export const REPLACED = new Set(['img', 'canvas', 'video', 'svg']);

const NO_IMAGES = new Map();

export function checkReadable(element: Element, bitmap: Bitmap): void {
  if (bitmap.tainted) throw new Refusal(element, 'cannot be read', `Its picture ${NO_CORS}`);
}

function imagePicture(image: HTMLImageElement, assets: Assets): Picture | undefined {
  const { currentSrc, complete, crossOrigin, naturalWidth, naturalHeight } = image;
  if (!complete || !currentSrc) return undefined;
  // The element's own pixels serve where its URL has been revoked.
  const load = (): Promise<Bitmap> =>
    loadImage(currentSrc, crossOrigin).catch((error) => {
      if (!naturalWidth) throw error;
      return bitmapOf(image, naturalWidth, naturalHeight);
    });
  return { bitmap: assets.load(currentSrc, image, load), naturalWidth };
}

function canvasPicture(canvas: HTMLCanvasElement, assets: Assets): Picture | undefined {
  if (!canvas.width || !canvas.height) return undefined;
  const image = assets.keep(
    canvas,
    () => new CanvasImage(canvas),
    ({ bitmap }) => bitmap.width === canvas.width && bitmap.height === canvas.height,
  );
  return { bitmap: { value: image.bitmap }, image };
}

function videoPicture(video: HTMLVideoElement, assets: Assets): Picture | undefined {
  const { poster, videoWidth, videoHeight } = video;
  const hasFrame = video.readyState >= video.HAVE_CURRENT_DATA && videoWidth > 0;
  if (poster && (!hasFrame || (video.paused && !video.played.length && !video.currentTime))) {
    return { bitmap: assets.load(poster, video, () => loadImage(poster, video.crossOrigin)) };
  }
  if (!hasFrame && !videoWidth) return undefined;
  const image = assets.keep(
    video,
    () => new VideoImage(video),
    ({ bitmap }) => bitmap.width === videoWidth && bitmap.height === videoHeight,
  );
  return { bitmap: { value: image.bitmap }, image };
}

function svgPicture(svg: Element, size: Size, assets: Assets): Picture {
  const markup = standaloneSvg(svg, size);
  const load = async (): Promise<Bitmap> => bitmapOf(await loadSvg(markup), ...size, true);
  return { bitmap: assets.load(markup, svg, load) };
}

function pictureOf(element: Element, box: Box, assets: Assets): Picture | undefined {
  switch (element.localName) {
    case 'img':
      return imagePicture(element as HTMLImageElement, assets);
    case 'canvas':
      return canvasPicture(element as HTMLCanvasElement, assets);
    case 'video':
      return videoPicture(element as HTMLVideoElement, assets);
    default:
      return svgPicture(element, box.size, assets);
  }
}

function fitOf({ objectFit, objectPosition }: CSSStyleDeclaration): Fit | undefined {
  if (objectFit === 'fill') return undefined;
  return { mode: objectFit, position: parseLengths(objectPosition) };
}

/** Nothing, where the element has no picture yet. */
export function readReplaced(
  element: Element,
  style: CSSStyleDeclaration,
  box: Box,
  assets: Assets,
): Replaced | undefined {
  const picture = pictureOf(element, box, assets);
  if (!picture) return undefined;
  const fit = fitOf(style);
  const pixelated = /pixelated|crisp/.test(style.imageRendering);
  const scene = (): Scene => {
    const bitmap = picture.bitmap.value!;
    checkReadable(element, bitmap);
    picture.image?.refresh();
    const scale = (picture.naturalWidth || bitmap.width) / bitmap.width;
    const artwork = new BitmapPixels(bitmap, wholeFrame(bitmap), scale);
    return { artwork, box, fit, pixelated, steps: [], images: NO_IMAGES, time: 0 };
  };
  return { scene, image: picture.image };
}

// Loads a file as an element would, so that the load cache has it for as long as the result is held.
import { sheetFormats } from '../components/features/sheets/formats.js';
import { requestPage } from '../components/features/sheets/pages.js';
import { renderer } from '../renderer/display/renderer.js';
import type { Bitmap } from '../sources/bitmap.js';
import { absoluteUrl, requestImage } from '../sources/load-image.js';
import { loadSheet } from '../sources/load-sheet.js';

const SHEET =
  /^data:[^,]*(json|text\/|application\/xml)|^[^?#]*\.(json|xml|plist|atlas|txt)([?#]|$)/i;
const IMAGE = /^data:image|^[^?#]*\.(svgz?|a?png|jpe?g|gif|webp|avif|bmp|ico)([?#]|$)/i;
/** A `.png` may be animated too, but seldom enough not to fetch each one twice. */
const ANIMATED_IMAGE = /^[^?#]*\.(gif|apng|webp|avif)([?#]|$)/i;

async function loadFrames({ source }: Bitmap, signal: AbortSignal): Promise<unknown> {
  const format = await sheetFormats.get('animated-image');
  const { currentSrc: url, crossOrigin, referrerPolicy } = source as HTMLImageElement;
  const memoryBudget = (): number => renderer().gpu.settings.memoryBudget;
  // An element that only shows the first frame has no use for the rest.
  return format
    ?.openImage?.({ url, crossOrigin, referrerPolicy, memoryBudget, signal })
    .catch(() => {});
}

async function loadImage(url: string, signal: AbortSignal): Promise<unknown[]> {
  const bitmap = await requestImage(url).result(signal);
  return [bitmap, ANIMATED_IMAGE.test(url) && (await loadFrames(bitmap, signal))];
}

async function loadSheetAndPages(url: string, signal: AbortSignal): Promise<unknown[]> {
  // The files that a sheet links to are cached apart from the sheet that joins them.
  const parts: object[] = [];
  const onPart = (part: object): void => void parts.push(part);
  const sheet = await loadSheet(url, document.baseURI, sheetFormats, { signal, onPart });
  // An element's `src` gives a page that the sheet does not name.
  const pages = [...new Set(sheet.frames.map(({ page }) => page))].filter(({ image }) => image);
  const images = pages.map(({ image, spare, problem }) => {
    if (problem) throw new Error(problem);
    return requestPage(image!, spare, {}).result(signal);
  });
  return [parts, ...(await Promise.all(images))];
}

/** Gives what must be held. A name that says neither is tried as an image, and then as a sheet. */
export async function loadFile(file: string, signal: AbortSignal): Promise<unknown> {
  const url = absoluteUrl(file.trim(), document.baseURI);
  if (SHEET.test(url)) return loadSheetAndPages(url, signal);
  const image = loadImage(url, signal);
  if (IMAGE.test(url)) return image;
  return image.catch(() => loadSheetAndPages(url, signal)).catch(() => image);
}

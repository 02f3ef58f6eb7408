// An SVG image that has been decoded may not yet paint all of its markup, or not as the page does.
import { isFirefox, isWebKit } from '../../browser.js';
import { context2d } from '../../paint.js';

/** Well past `nglayout.initialpaint.delay`, which is 5 ms unless set. */
const FIREFOX_PAINT_DELAY_MS = 20;
const CLIPPED_TO_TEXT = /background-clip:[^;}]*text/;
const SHADOW = /-shadow:(?! ?none)/;

/**
 * While its first paint is delayed, Firefox 153 paints no background that is clipped to text. It then
 * keeps that raster of the image.
 */
function whenFirstPaintIsDue(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, FIREFOX_PAINT_DELAY_MS));
}

/**
 * WebKitGTK 2.50 asks for the images and fonts in an SVG when it paints that, and reports no end. But
 * it reads `data:` URLs in order, so they have come once a later one has.
 */
async function whenEmbeddedFilesHaveLoaded(image: HTMLImageElement): Promise<void> {
  context2d(1, 1).drawImage(image, 0, 0, 1, 1);
  const uncached = Object.assign(new Image(), { src: `data:,${Math.random()}` });
  await new Promise((resolve) => uncached.addEventListener('error', resolve));
}

export type Paintable = HTMLImageElement | ImageBitmap;

export async function paintableOf(image: HTMLImageElement, markup: string): Promise<Paintable> {
  if (isFirefox() && CLIPPED_TO_TEXT.test(markup)) await whenFirstPaintIsDue();
  if (!isWebKit()) return image;
  if (markup.includes('data:')) await whenEmbeddedFilesHaveLoaded(image);
  // Drawn on a canvas, an SVG's shadows ignore every transform in WebKitGTK 2.50, as a canvas's own do.
  return SHADOW.test(markup) ? createImageBitmap(image) : image;
}

// Has the browser paint markup, as an SVG image. Such an image can load nothing itself.
import type { Rect } from '../../../chain/picture.js';
import { sharedLoad } from '../../load-cache.js';
import { createCanvas } from '../../canvas.js';
import { type Paintable, paintableOf } from './paintable.js';

export const SVG = 'http://www.w3.org/2000/svg';

export interface TrimmedImage {
  image: Paintable;
  /** Tells it from all others. */
  key: number;
  /** The part that is not transparent, in shares of its size. Absent where nothing is painted. */
  painted?: Rect;
}

/** The characters that no XML document may hold. */
// eslint-disable-next-line no-control-regex
const ILLEGAL = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;
/** A larger image is searched for its painted part at a lower resolution. */
const MAX_SEARCHED_PIXELS = 1e6;

export const serialize = (node: Node): string => new XMLSerializer().serializeToString(node);

/** An image of this size that shows `html`, which is serialized already. */
export function svgMarkup(html: string, width: number, height: number): string {
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="${SVG}" ${size}><foreignObject ${size}>${html}</foreignObject></svg>`;
}

async function decode(markup: string): Promise<Paintable> {
  const image = new Image();
  // From a `blob:` URL, a `foreignObject` would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(markup.toWellFormed().replace(ILLEGAL, ''))}`;
  await image.decode().catch(() => {
    throw new Error('The Content Security Policy of the page must allow "img-src data:".');
  });
  return paintableOf(image, markup);
}

function paintedPart(image: Paintable): Rect | undefined {
  const scale = Math.min(1, Math.sqrt(MAX_SEARCHED_PIXELS / (image.width * image.height)));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = createCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!data[(y * width + x) * 4 + 3]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (!right) return undefined;
  // At another resolution, smoothing may reach a pixel further.
  return {
    x: (left - 1) / width,
    y: (top - 1) / height,
    width: (right - left + 2) / width,
    height: (bottom - top + 2) / height,
  };
}

export function loadSvg(markup: string): Promise<Paintable> {
  return sharedLoad(`svg ${markup}`, () => decode(markup)).result();
}

export function loadTrimmed(markup: string): Promise<TrimmedImage> {
  const load = async (): Promise<TrimmedImage> => {
    const image = await decode(markup);
    return { image, key: Math.random(), painted: paintedPart(image) };
  };
  return sharedLoad(`trimmed svg ${markup}`, load).result();
}

// The frames of a GIF, PNG or WebP are still images with instructions for laying them over one
// another. We read the instructions, and the browser decodes each still. So they play in browsers
// without `ImageDecoder`, and their timing is known before any pixel is decoded.
import { download } from '../download.js';
import { sharedLoad } from '../load-cache.js';
import { quoteUrl, requestInit, requestKey } from '../request.js';
import type { ImageRequest, OpenedImage, SheetFormat } from '../sheet-format.js';
import { animatedSheet } from './lib/animated/animated-source.js';
import type { Animation } from './lib/animated/animation.js';
import { readAvif } from './lib/animated/avif.js';
import { Bytes } from './lib/animated/bytes.js';
import { FrameStore } from './lib/animated/frame-store.js';
import { readGif } from './lib/animated/gif.js';
import { readPng } from './lib/animated/png.js';
import { readWebp } from './lib/animated/webp.js';
import { refuse } from './lib/checks.js';

const MAX_MEGABYTES = 128;
/** The largest canvas that iOS allows. */
const MAX_PIXELS = 4096 * 4096;

function readByContent(file: Bytes): Animation | undefined | Promise<Animation | undefined> {
  if (file.text(0, 3) === 'GIF') return readGif(file);
  if (file.text(1, 3) === 'PNG') return readPng(file);
  if (file.text(8, 4) === 'WEBP') return readWebp(file);
  if (file.text(4, 4) === 'ftyp') return readAvif(file);
}

/** Gives nothing for a still image. */
export async function readAnimation(blob: Blob): Promise<Animation | undefined> {
  const animation = await readByContent(new Bytes(new Uint8Array(await blob.arrayBuffer())));
  if (!animation || animation.patches.length < 2) return undefined;
  if (!animation.width || !animation.height) refuse('it has no size');
  if ([animation, ...animation.patches].some(({ width, height }) => width * height > MAX_PIXELS)) {
    refuse('its frames are over 4,096 × 4,096 pixels', 'Make it smaller.');
  }
  return animation;
}

async function open(request: ImageRequest, signal: AbortSignal): Promise<OpenedImage> {
  const { url, memoryBudget } = request;
  const name = `Cannot play the image ${quoteUrl(url)}`;
  try {
    const { blob } = await download(url, MAX_MEGABYTES, { ...requestInit(request), signal });
    const animation = await readAnimation(blob);
    if (!animation) return {};
    return { sheet: animatedSheet(name, animation, new FrameStore(animation, memoryBudget)) };
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}

function openImage(request: ImageRequest): Promise<OpenedImage> {
  const key = `frames ${requestKey(request.url, request)}`;
  return sharedLoad(key, (signal) => open(request, signal)).result(request.signal);
}

export default { name: 'animated-image', openImage } satisfies SheetFormat;

import { imageUrls } from '../chain/image-urls.js';
import { hasMasks, loadMasking } from '../renderer/plan/load-masking.js';
import type { Bitmap } from '../sources/bitmap.js';
import type { Box, Scene } from '../sources/scene.js';
import { draw } from './draw.js';
import { type BakeSource, loadParameterImage, loadPixels } from './load.js';
import { type BakeOptions, checkOptions } from './options.js';
import { stepsOf } from './steps.js';

function boxFor(bitmap: Bitmap, options: BakeOptions): Box {
  const ratio = bitmap.width / bitmap.height;
  const width = options.width ?? (options.height ?? bitmap.height) * ratio;
  const height = options.height ?? width / ratio;
  const pixels = [Math.round(width) || 1, Math.round(height) || 1] as const;
  return { size: [width, height], pixels, ratio: 1 };
}

async function loadScene(source: BakeSource, chain: string, options: BakeOptions): Promise<Scene> {
  const [artwork, steps] = await Promise.all([loadPixels(source), stepsOf(chain)]);
  const images = imageUrls(steps).map(async (url) => [url, await loadParameterImage(url)] as const);
  return {
    artwork,
    box: boxFor(artwork.bitmap, options),
    pixelated: !!options.pixelated,
    steps,
    images: new Map(await Promise.all(images)),
    masking: hasMasks(steps) ? await loadMasking() : undefined,
    time: (options.time ?? 0) / 1000,
  };
}

/** Rejects as soon as the signal aborts. The work goes on, since elements may share its loads. */
function abortable<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason);
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/**
 * Runs a chain on a picture, with no element, in a page or a worker. It gives the file that a
 * sprite's `toBlob()` would at density 1, overhang included, and rejects on any problem.
 */
export async function bake(
  source: BakeSource,
  chain: string,
  options: BakeOptions = {},
): Promise<Blob> {
  const { type, quality, signal } = options;
  if (typeof chain !== 'string') throw new TypeError('bake() needs a chain, such as "hue(1)".');
  checkOptions(options);
  signal?.throwIfAborted();
  const scene = await abortable(loadScene(source, chain, options), signal);
  signal?.throwIfAborted();
  return abortable(draw(scene).convertToBlob({ type, quality }), signal);
}

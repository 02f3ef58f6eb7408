// Compiles a chain's programs ahead of the elements that will use it.
import type { Step } from '../chain/effect.js';
import { imageUrls } from '../chain/image-urls.js';
import { stepsOf } from '../bake/steps.js';
import { renderer } from '../renderer/display/renderer.js';
import type { Client, Surface } from '../renderer/display/surface.js';
import { hasMasks, loadMasking } from '../renderer/plan/load-masking.js';
import { bitmapOf } from '../sources/bitmap.js';
import { createCanvas } from '../sources/canvas.js';
import { absoluteUrl, requestImage } from '../sources/load-image.js';
import { BitmapPixels, wholeFrame } from '../sources/pixels.js';
import type { Scene } from '../sources/scene.js';

const SIZE = 64;
/** A chain's first effects fuse with how the image is read, which differs by how it is scaled. */
const ZOOMS = [1, 2, 0.75, 0.2];

/** A whole image and a frame of a sheet, each at the sizes that are read differently. */
function sampleScenes(steps: readonly Step[], images: Scene['images']): Scene[] {
  const bitmap = bitmapOf(createCanvas(2 * SIZE, SIZE), 2 * SIZE, SIZE);
  const whole = wholeFrame(bitmap);
  const ratio = Math.min(devicePixelRatio, renderer().gpu.settings.maxPixelRatio);
  return [whole, { ...whole, width: SIZE, fullWidth: SIZE }].flatMap((frame) =>
    ZOOMS.map((zoom): Scene => {
      const pixels = [Math.round(frame.fullWidth * zoom), Math.round(SIZE * zoom)] as const;
      const box = { size: [pixels[0] / ratio, pixels[1] / ratio] as const, pixels, ratio };
      const artwork = new BitmapPixels(bitmap, frame);
      return { artwork, box, pixelated: false, steps, images, time: 0 };
    }),
  );
}

/** A surface that is never drawn. It keeps the context, and the programs that it retains. */
function addIdleSurface(): Surface {
  const nothing = (): undefined => undefined;
  const client: Client = {
    container: document.createElement('div'),
    drawableAhead: false,
    needsCanvas: false,
    upcoming: () => [],
    measure: nothing,
    scene: nothing,
    presented: nothing,
    nodeChanged: nothing,
    skipped: nothing,
    failed: nothing,
    invalidate: nothing,
  };
  return renderer().add(client);
}

async function compile(scene: Scene, { retainer }: Surface, signal: AbortSignal): Promise<void> {
  const { gpu } = renderer();
  // Without WebGL2 there is nothing to compile.
  for (let context = gpu.sharedContext(); context; context = gpu.sharedContext()) {
    signal.throwIfAborted();
    const ready = gpu.prepare(scene, gpu.plan(scene), context, retainer, false);
    if (ready?.problem) throw new Error(ready.problem);
    if (ready) return;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Gives the chain's images, which must be held. Its programs are kept until `signal` aborts. */
export async function loadChain(chain: string, signal: AbortSignal): Promise<unknown> {
  const steps = await stepsOf(chain);
  const load = async (url: string): Promise<[string, BitmapPixels]> => {
    const bitmap = await requestImage(absoluteUrl(url, document.baseURI)).result(signal);
    return [url, new BitmapPixels(bitmap)];
  };
  const images = new Map(await Promise.all(imageUrls(steps).map(load)));
  const masking = hasMasks(steps) ? await loadMasking() : undefined;
  for (const scene of sampleScenes(steps, images)) {
    signal.throwIfAborted();
    const surface = addIdleSurface();
    signal.addEventListener('abort', () => renderer().remove(surface));
    await compile({ ...scene, masking }, surface, signal);
  }
  return images;
}

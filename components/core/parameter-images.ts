import type { Step } from '../../chain/effect.js';
import { imageUrls } from '../../chain/image-urls.js';
import { hasMasks, loadMasking } from '../../renderer/plan/load-masking.js';
import { NO_CORS } from '../../sources/bitmap.js';
import { sharedLoad } from '../../sources/load-cache.js';
import { BitmapPixels } from '../../sources/pixels.js';
import type { Masking, Pixels } from '../../sources/scene.js';
import type { Loads } from './loads.js';

/** The images that a chain's parameters name. */
export class ParameterImages {
  /** By URL. One that is on its way, or has failed, is undefined. */
  readonly images = new Map<string, Pixels | undefined>();
  /** It loads beside the first mask. */
  masking?: Masking;

  load(steps: readonly Step[], loads: Loads): void {
    if (hasMasks(steps))
      this.masking ??= loads.use('masking', () => sharedLoad('masking', loadMasking));
    for (const url of imageUrls(steps)) {
      const bitmap = loads.image(url);
      if (bitmap?.tainted) loads.problems.push(`Image "${url}" ${NO_CORS}`);
      this.images.set(url, bitmap && !bitmap.tainted ? new BitmapPixels(bitmap) : undefined);
    }
  }

  /** Lets go of the images that none of these steps names. */
  keepOnly(steps: readonly Step[]): void {
    const wanted = new Set(imageUrls(steps));
    for (const url of this.images.keys()) if (!wanted.has(url)) this.images.delete(url);
  }
}

import type { Settings } from '../gl/gpu.js';
import { renderer } from './renderer.js';

export interface Stats {
  contexts: number;
  programs: number;
  /** Still images and the kept frames of loops count among these, and among the bytes. */
  textures: number;
  /** Memory in textures. */
  bytes: number;
}

/** Sets bounds for all elements. What is left out stays as it is. */
export function configure(options: Partial<Settings>): void {
  const { settings } = renderer().gpu;
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(settings, name)) {
      const known = Object.keys(settings).join(' and ');
      throw new TypeError(`configure() has no option "${name}". It takes ${known}.`);
    }
    if (typeof value !== 'number' || !(value > 0)) {
      throw new RangeError(`configure() needs a number above 0 for ${name}.`);
    }
  }
  Object.assign(settings, Object.fromEntries(given));
  renderer().reconfigure();
}

/** What the library holds just now. */
export function stats(): Stats {
  const { gpu, images } = renderer();
  const total = { contexts: 0, programs: 0, textures: images.count, bytes: images.bytes };
  for (const { programs, textures } of gpu.pool.contexts) {
    total.contexts++;
    total.programs += programs.size;
    total.textures += textures.count;
    total.bytes += textures.bytes;
  }
  return total;
}

import '../../entries/built-ins.js';
import { resolveChain } from '../../chain/resolve.js';
import { plan } from '../../renderer/plan/plan.js';
import { BitmapPixels } from '../../sources/pixels.js';

export const LIMITS = { maxSize: 4096, maxArea: 4096 * 4096, maxPixelRatio: 3 };

/** The planner never looks at a bitmap's pixels, so these have none. */
export function bitmap(width, height, key = 1) {
  return { key, version: 0, width, height };
}

export function sceneOf(chain, { image = bitmap(64, 32), size, ratio = 1, ...rest } = {}) {
  const resolution = { problems: [], arrivals: [], color: () => [0, 0, 0, 1] };
  const steps = resolveChain(chain, 'effect', resolution);
  if (resolution.problems.length) throw new Error(resolution.problems[0]);
  size ??= [image.width, image.height];
  const box = { size, ratio, pixels: size.map((length) => Math.round(length * ratio)) };
  const artwork = new BitmapPixels(image);
  return { artwork, box, steps, pixelated: false, images: new Map(), time: 0, ...rest };
}

export function planOf(chain, { limits, failures = new Map(), ...scene } = {}) {
  return plan(sceneOf(chain, scene), { ...LIMITS, ...limits }, failures);
}

/** Every pass of a plan, once, the last one first. */
export function passesOf({ root }) {
  const passes = new Map([[root.key, root]]);
  for (const { inputs } of passes.values()) {
    for (const { content } of inputs) if (content.links) passes.set(content.key, content);
  }
  return [...passes.values()];
}

import type { Context } from '../renderer/gl/context.js';
import { Gpu, LINGER_MS, MAX_ATTEMPTS, sharedGpu } from '../renderer/gl/gpu.js';
import { Retainer } from '../renderer/gl/retainer.js';
import { layOut } from '../renderer/plan/layout.js';
import type { Limits } from '../renderer/plan/plan.js';
import { createCanvas } from '../sources/canvas.js';
import type { Scene } from '../sources/scene.js';

const NO_WEBGL =
  'bake() needs WebGL2, which is missing here. Some browsers lack it only in workers.';

/** Keeps the programs of a run of bakes. */
let sharedRetainer: Retainer | undefined;
let releaseTimer: number | undefined;

function release(gpu: Gpu): void {
  sharedRetainer!.releaseAll();
  if (gpu.references.retainers.size) gpu.collect(true);
  else gpu.reset();
}

/** Draws a picture that is too large for the elements' memory budget or for every device's canvas. */
class OversizeGpu extends Gpu {
  override get limits(): Limits {
    return { maxSize: super.limits.maxSize, maxArea: Infinity, maxPixelRatio: Infinity };
  }
}

/** Returns `undefined` if the context was lost, or the limits do not allow the scene's full size. */
function drawOn(
  gpu: Gpu,
  context: Context,
  scene: Scene,
  retainer: Retainer,
): OffscreenCanvas | undefined {
  const planned = gpu.plan(scene);
  // The planner lowers the density of a picture that is over the limits.
  if (planned.layout.density < layOut(scene, 1).density) return undefined;
  const plan = gpu.prepare(scene, planned, context, retainer, true);
  if (plan?.problem) throw new Error(plan.problem);
  if (!plan || !gpu.begin(context, plan.root.width, plan.root.height)) return undefined;
  gpu.draw(context, plan.root, { x: 0, y: 0 });
  const copy = new OffscreenCanvas(plan.root.width, plan.root.height);
  copy.getContext('2d')!.drawImage(context.gl.canvas, 0, 0);
  return context.lost ? undefined : copy;
}

/** Returns `undefined` if the scene is too large. A lost context is replaced. */
function drawWith(gpu: Gpu, scene: Scene, retainer: Retainer): OffscreenCanvas | undefined {
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const context = gpu.sharedContext();
    if (!context) break;
    try {
      const picture = drawOn(gpu, context, scene, retainer);
      if (!context.lost) return picture;
    } catch (error) {
      if (!context.lost) throw error;
    } finally {
      retainer.releaseTextures();
      gpu.collect(true);
      gpu.evict(gpu.settings.memoryBudget);
    }
  }
  throw new Error(NO_WEBGL);
}

/** Uses a context of its own, which goes at once with all the memory that it took. */
function drawOversize(scene: Scene): OffscreenCanvas {
  const gpu = new OversizeGpu(createCanvas);
  try {
    const picture = drawWith(gpu, scene, new Retainer(gpu.references));
    if (picture) return picture;
  } finally {
    gpu.reset();
  }
  throw new RangeError(
    `bake() cannot draw ${scene.box.pixels.join(' × ')} pixels and their overhang on this device. ` +
      'Set a smaller width or height.',
  );
}

/** A scene's picture, overhang included. It draws in one go, so no element draws in between. */
export function draw(scene: Scene): OffscreenCanvas {
  const gpu = sharedGpu(createCanvas);
  sharedRetainer ??= new Retainer(gpu.references);
  clearTimeout(releaseTimer);
  releaseTimer = setTimeout(release, LINGER_MS, gpu);
  return drawWith(gpu, scene, sharedRetainer) ?? drawOversize(scene);
}

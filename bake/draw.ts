import type { Context } from '../renderer/gl/context.js';
import { type Gpu, LINGER_MS, MAX_ATTEMPTS, sharedGpu } from '../renderer/gl/gpu.js';
import { Retainer } from '../renderer/gl/retainer.js';
import { createCanvas } from '../sources/canvas.js';
import type { Scene } from '../sources/scene.js';

const NO_WEBGL =
  'bake() needs WebGL2, which is missing here. Some browsers lack it only in workers.';

/** Keeps the programs of a run of bakes. */
let retainer: Retainer | undefined;
let releaseTimer: number | undefined;

function release(gpu: Gpu): void {
  retainer!.releaseAll();
  if (gpu.references.retainers.size) gpu.collect(true);
  else gpu.reset();
}

/** Gives nothing where the context was lost, or its canvas could not be large enough. */
function drawOn(gpu: Gpu, context: Context, scene: Scene): OffscreenCanvas | undefined {
  const plan = gpu.prepare(scene, gpu.plan(scene), context, retainer!, true);
  if (plan?.problem) throw new Error(plan.problem);
  if (!plan || !gpu.begin(context, plan.root.width, plan.root.height)) return undefined;
  gpu.draw(context, plan.root, { x: 0, y: 0 });
  const copy = new OffscreenCanvas(plan.root.width, plan.root.height);
  copy.getContext('2d')!.drawImage(context.gl.canvas, 0, 0);
  return context.lost ? undefined : copy;
}

/** A scene's picture, overhang included. It draws in one go, so no element draws in between. */
export function draw(scene: Scene): OffscreenCanvas {
  const gpu = sharedGpu(createCanvas);
  retainer ??= new Retainer(gpu.references);
  clearTimeout(releaseTimer);
  releaseTimer = setTimeout(release, LINGER_MS, gpu);

  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const context = gpu.sharedContext();
    if (!context) break;
    try {
      const picture = drawOn(gpu, context, scene);
      if (picture) return picture;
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

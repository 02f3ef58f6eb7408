import type { Scene } from '../../sources/scene.js';
import { COPY, type Failures, Graph, type Node, ownPass, type Pass, view } from './graph.js';
import { type Layout, layOut } from './layout.js';
import { ChainStage } from './stage.js';

export interface Limits {
  /** The longest side, and the largest area, of any pass, in pixels. */
  maxSize: number;
  maxArea: number;
  maxPixelRatio: number;
  /** Magnification enlarges a box up to this many pixels. It never takes the box below its own. */
  maxMagnifiedArea?: number;
}

export interface Plan {
  /** The last pass. It draws the finished picture. */
  root: Pass;
  layout: Layout;
  /** An effect read the clock. */
  clocked: boolean;
  /** Why an effect was left out. */
  problem?: string;
}

/** How often the resolution is lowered before a scene is refused. */
const MAX_REDUCTIONS = 4;
/** Each reduction aims a little below the limits, since sizes round up. */
const HEADROOM = 0.98;

/** The resolution that the limits on density and on magnification allow. */
function startingResolution({ box, pixelated }: Scene, limits: Limits): number {
  if (pixelated) return 1;
  const { pixels, ratio, magnification = 1 } = box;
  const { maxPixelRatio, maxMagnifiedArea = Infinity } = limits;
  const byDensity = Math.min(1, (maxPixelRatio * magnification) / ratio);
  const affordable = Math.sqrt(maxMagnifiedArea / (pixels[0] * pixels[1]));
  return Math.min(byDensity, Math.max(affordable, byDensity / magnification));
}

/** By how much a picture must shrink to be within the limits: 1 or less when it is. */
function excess(longest: number, area: number, { maxSize, maxArea }: Limits): number {
  return Math.max(longest / maxSize, Math.sqrt(area / maxArea));
}

/** The pass that puts a picture on a canvas: its own where that can, and else a copy. */
function finalPass(graph: Graph, picture: Node, layout: Layout): Pass {
  const last = ownPass(picture, layout);
  if (last && !last.keep && last.links[0].shader.kind !== 'standalone') return last;
  return graph.pass(layout, COPY, {}, { from: picture }).content as Pass;
}

/** Turns a scene into passes, at the highest resolution that the limits allow. */
export function plan(scene: Scene, limits: Limits, failures: Failures): Plan {
  let resolution = startingResolution(scene, limits);
  for (let reductions = 0; reductions <= MAX_REDUCTIONS; reductions++) {
    const layout = layOut(scene, resolution);
    const graph = new Graph(failures);
    const stage = new ChainStage(graph, scene, layout, limits.maxSize);
    // Unpacking the source does not get smaller with the resolution, so it does not count.
    graph.longest = Math.max(layout.frame.width, layout.frame.height);
    graph.largest = layout.frame.width * layout.frame.height;
    const root = finalPass(graph, stage.run(), layout);
    const over = excess(graph.longest, graph.largest, limits);
    if (over <= 1) return { root, layout, clocked: stage.clocked, problem: stage.problem };
    resolution *= HEADROOM / over;
  }
  throw new Error('The effects reach too far to be drawn. Use smaller values.');
}

/** A pass that copies a plan's finished picture, whose own pass then draws to a texture. */
export function copyOf({ root, layout }: Plan): Pass {
  // Nothing fuses onto a pass that is kept.
  const from = view({ ...root, keep: true }, root.rect);
  return new Graph(new Map()).pass(layout, COPY, {}, { from }).content as Pass;
}

/** The layout of a scene's plain picture, within the limits: for where no effect can be drawn. */
export function plainLayout(scene: Scene, limits: Limits): Layout {
  const resolution = startingResolution(scene, limits);
  const { width, height } = layOut(scene, resolution).whole;
  const over = excess(Math.max(width, height), width * height, limits);
  return layOut(scene, resolution / Math.max(1, over));
}

import type { Step } from '../../chain/effect.js';
import type {
  PassOptions,
  Picture,
  Rect,
  Shader,
  Stage,
  Standalone,
  Uniform,
  Uniforms,
} from '../../chain/picture.js';
import { COPY, type Failures, Graph, type Node, ownPass, type Pass } from './graph.js';
import { type Layout, layOut } from './layout.js';
import type { Scene } from './scene.js';
import { imagePicture, sourcePicture } from './source-picture.js';

export interface Limits {
  maxSize: number;
  maxArea: number;
  maxPixelRatio: number;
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

/** The stage of one chain: it moves on from effect to effect. */
class ChainStage implements Stage {
  input: Node;
  clocked = false;
  readonly frame: Rect;
  readonly density: number;
  readonly pixelated: boolean;
  readonly #graph: Graph;
  readonly #scene: Scene;
  readonly #layout: Layout;
  readonly #maxSize: number;
  #step!: Step;

  constructor(graph: Graph, scene: Scene, layout: Layout, maxSize: number) {
    this.#graph = graph;
    this.#scene = scene;
    this.#layout = layout;
    this.#maxSize = maxSize;
    this.frame = layout.frame;
    this.density = layout.density;
    this.pixelated = scene.pixelated;
    this.input = sourcePicture(graph, scene, layout, maxSize);
  }

  apply(step: Step): void {
    this.#step = step;
    this.input = step.effect.draw(this, step.values) as Node;
  }

  get time(): number {
    this.clocked = true;
    return this.#scene.time;
  }

  get uniforms(): Uniforms {
    const { effect, values } = this.#step;
    const uniforms: Record<string, Uniform> = {};
    for (const { name, options } of effect.parameters) {
      const value = values[name];
      uniforms[name] =
        typeof value !== 'string'
          ? value
          : (options?.indexOf(value) ??
            imagePicture(this.#scene.images.get(value), this.frame, this.#maxSize));
    }
    return uniforms;
  }

  imageSize(name: string): readonly [number, number] | undefined {
    const bitmap = this.#scene.images.get(this.#step.values[name] as string);
    return bitmap && [bitmap.width, bitmap.height];
  }

  grown(top: number, right = top, bottom = top, left = right): Rect {
    // The allowance keeps rounding errors from adding a pixel.
    const [t, r, b, l] = [top, right, bottom, left].map((length) =>
      Math.max(0, Math.ceil(length * this.density - 1e-6)),
    );
    const { x, y, width, height } = this.input;
    return { x: x - l, y: y - t, width: width + l + r, height: height + t + b };
  }

  pass(code: Shader | Standalone, uniforms: Uniforms, options?: PassOptions): Picture {
    return this.#graph.pass(this.#layout, code, uniforms, {
      ...options,
      from: options?.from ?? this.input,
    });
  }
}

/** The resolution that `maxPixelRatio` allows. */
export function startingResolution({ box, pixelated }: Scene, { maxPixelRatio }: Limits): number {
  return pixelated ? 1 : Math.min(1, maxPixelRatio / box.ratio);
}

/** By how much a picture must shrink to be within the limits: 1 or less when it is. */
export function excess(longest: number, area: number, { maxSize, maxArea }: Limits): number {
  return Math.max(longest / maxSize, Math.sqrt(area / maxArea));
}

/** Turns a scene into passes, at the highest resolution that the limits allow. */
export function plan(scene: Scene, limits: Limits, failures: Failures): Plan {
  for (let resolution = startingResolution(scene, limits), tries = 4; ; tries--) {
    const layout = layOut(scene, resolution);
    const graph = new Graph(failures);
    const stage = new ChainStage(graph, scene, layout, limits.maxSize);
    // Unpacking the source does not get smaller with the resolution.
    graph.longest = Math.max(layout.frame.width, layout.frame.height);
    graph.largest = layout.frame.width * layout.frame.height;
    let problem: string | undefined;
    for (const step of scene.steps) {
      try {
        if (step.values.amount) stage.apply(step);
      } catch (error) {
        // Its shader does not build, or it refuses its values: the rest of the chain still draws.
        problem ??= (error as Error).message;
      }
    }
    const { input } = stage;
    const last = ownPass(input, layout);
    const drawable = last && !last.keep && last.links[0].shader.kind !== 'standalone';
    const root = drawable ? last : (graph.pass(layout, COPY, {}, { from: input }).content as Pass);
    const over = excess(graph.longest, graph.largest, limits);
    if (over <= 1) return { root, layout, clocked: stage.clocked, problem };
    if (!tries) throw new Error('The effects reach too far to be drawn. Use smaller values.');
    resolution *= 0.98 / over;
  }
}

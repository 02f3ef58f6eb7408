import type { Shader, Standalone, Uniforms } from '../../chain/picture.js';
import { shared } from '../../chain/shared.js';
import type { Scene } from '../../sources/scene.js';
import { Graph, type Pass, rectOf, ShaderError } from '../plan/graph.js';
import { type Limits, plan, type Plan } from '../plan/plan.js';
import { imagePicture } from '../plan/source-picture.js';
import { type Context, readsPasses, walk } from './context.js';
import type { Destination } from './pass-runner.js';
import { type CanvasFactory, Pool } from './pool.js';
import { ReferenceCounts, type Retainer } from './retainer.js';

export interface Settings {
  /** The most bytes of memory for textures and still images. Default: 256 MB. */
  memoryBudget: number;
  /** The highest density of a screen that is drawn for. Default: 3. */
  maxPixelRatio: number;
}

/** A plan whose programs have linked. */
export interface ReadyPlan extends Plan {
  passes: readonly Pass[];
}

/** Contexts outlive their last user by this long, as for a page that swaps its content. */
export const LINGER_MS = 1000;
/** More than the contexts that the pool loses before it gives up. */
export const MAX_ATTEMPTS = 16;

/** iOS refuses a canvas of more pixels. */
const MAX_CANVAS_AREA = 4096 * 4096;
/** No budget scales a picture below this. */
const MIN_AREA = 256 * 256;
/** A picture, its source and the two sides of a blur should fit in the budget together. */
const BUDGET_BYTES_PER_PIXEL = 16;
/** Programs that no picture uses now are kept up to this many, as states and effects come back. */
const MAX_UNUSED_PROGRAMS = 128;

/** Every pass of a picture, once. */
function passesOf(root: Pass): Pass[] {
  if (!readsPasses(root)) return [root];
  const passes = new Map([[root.key, root]]);
  walk(root, (pass) => {
    if (passes.has(pass.key)) return false;
    passes.set(pass.key, pass);
    return true;
  });
  return [...passes.values()];
}

/** The contexts with all that they hold, and the limits that they keep within. */
export class Gpu {
  readonly settings: Settings = { memoryBudget: 256 * 2 ** 20, maxPixelRatio: 3 };
  readonly pool: Pool;
  readonly references = new ReferenceCounts();
  /** See {@link Limits.maxMagnifiedArea}. */
  maxMagnifiedArea = Infinity;
  /** A draw has gone over the budget. This may free what is less needed than the oldest textures. */
  onOverBudget?: () => void;
  /** The messages of programs that did not build, by their key. */
  readonly #failures = new Map<number, string>();
  /** Until a context tells its own. */
  #maxSize = 4096;
  #maxArea = MAX_CANVAS_AREA;

  constructor(createCanvas: CanvasFactory) {
    this.pool = new Pool(createCanvas);
  }

  get limits(): Limits {
    const { memoryBudget, maxPixelRatio } = this.settings;
    const affordable = Math.max(memoryBudget / BUDGET_BYTES_PER_PIXEL, MIN_AREA);
    const maxArea = Math.min(affordable, this.#maxArea);
    const { maxMagnifiedArea } = this;
    return { maxSize: this.#maxSize, maxArea, maxPixelRatio, maxMagnifiedArea };
  }

  /** The memory in the textures of all contexts. */
  get bytes(): number {
    return this.pool.all.reduce((sum, { textures }) => sum + textures.bytes, 0);
  }

  /** The shared context, or nothing where no effect can be drawn. */
  sharedContext(): Context | undefined {
    const context = this.pool.shared();
    if (context) this.#maxSize = context.maxSize;
    return context;
  }

  /** Plans a scene, leaving out the shaders that are known not to build. */
  plan(scene: Scene): Plan {
    return plan(scene, this.limits, this.#failures);
  }

  /**
   * Builds the programs of a scene's plan, and plans again around those that fail. It gives nothing
   * while they compile in the background, which `wait` rules out.
   */
  prepare(
    scene: Scene,
    planned: Plan,
    context: Context,
    retainer: Retainer,
    wait: boolean,
  ): ReadyPlan | undefined {
    const passes = passesOf(planned.root);
    const knownFailures = this.#failures.size;
    retainer.planned = passes;
    retainer.retainPrograms(passes);
    if (context.ready(passes, wait, this.#failures)) {
      retainer.retainTextures(passes);
      return Object.assign(planned, { passes });
    }
    if (this.#failures.size === knownFailures) return undefined;
    return this.prepare(scene, this.plan(scene), context, retainer, wait);
  }

  /** Whether another context can draw a plan now. Asking starts its programs' compilation. */
  isReadyOn(context: Context, { passes }: ReadyPlan): boolean {
    return context.ready(passes, false, this.#failures);
  }

  /** Starts to compile what a scene would need. */
  precompile(scene: Scene, retainer: Retainer): void {
    const context = this.pool.shared();
    if (!context) return;
    const passes = passesOf(this.plan(scene).root);
    retainer.retainPrograms(passes);
    for (const pass of passes) context.program(pass);
  }

  /** Sizes and clears a context's canvas. Where the browser gives less, later plans keep to it. */
  begin(context: Context, width: number, height: number): boolean {
    if (context.begin(width, height)) return true;
    if (context.lost) return false;
    // Half of what was refused always makes progress, whichever limit the browser has.
    const { drawingBufferWidth, drawingBufferHeight } = context.gl;
    const area = Math.min(drawingBufferWidth * drawingBufferHeight, this.#maxArea / 2);
    this.#maxArea = Math.max(area, MIN_AREA);
    return false;
  }

  /** Draws a picture, and keeps the context within the budget. */
  draw(context: Context, root: Pass, destination: Destination): void {
    context.draw(root, destination, this.references.has);
    const { memoryBudget } = this.settings;
    if (context.textures.bytes <= memoryBudget) return;
    this.onOverBudget?.();
    context.textures.evict(memoryBudget);
  }

  /** Builds a shader by itself, and gives its fault. Without WebGL2 there is none to find. */
  async findFault(code: Shader | Standalone, uniforms: Uniforms): Promise<Error | undefined> {
    const frame = rectOf(1, 1);
    const from = imagePicture(undefined, frame, 1);
    try {
      for (let context = this.pool.shared(); context; context = this.pool.shared()) {
        const graph = new Graph(this.#failures);
        const { content } = graph.pass({ frame, density: 1 }, code, uniforms, { from });
        if (context.ready([content as Pass], false, this.#failures)) break;
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      if (error instanceof ShaderError) return error;
    } finally {
      this.#limitPrograms();
    }
    return undefined;
  }

  /** Frees the targets that nobody wants; with `thorough`, such programs and images too. */
  collect(thorough = false): void {
    for (const context of this.pool.contexts) context.collect(this.references.has, thorough);
    this.#limitPrograms();
  }

  /** Frees textures, least recently used first, until they take at most `limit` bytes. */
  evict(limit: number): void {
    let excess = this.bytes - limit;
    for (const { textures } of this.pool.all) {
      if (excess <= 0) return;
      const before = textures.bytes;
      textures.evict(before - excess);
      excess -= before - textures.bytes;
    }
  }

  /** Frees the contexts and targets that are kept in case they are needed again. */
  dropSpares(): void {
    this.pool.dropSpares();
    for (const { textures } of this.pool.contexts) textures.dropSpares();
  }

  /** Gives up every context, and forgets what they have taught. */
  reset(): void {
    this.pool.reset();
    this.#failures.clear();
    this.#maxArea = MAX_CANVAS_AREA;
  }

  #limitPrograms(): void {
    for (const { programs } of this.pool.contexts) {
      if (programs.size <= MAX_UNUSED_PROGRAMS) continue;
      const unused = new Set(programs.keys());
      for (const { planned } of this.references.retainers) {
        for (const { program } of planned) unused.delete(program);
      }
      for (const oldest of [...unused].slice(0, -MAX_UNUSED_PROGRAMS)) {
        programs.get(oldest)!.dispose();
        programs.delete(oldest);
      }
    }
  }
}

/** The one {@link Gpu} of a page or a worker. Raise the number when it or a scene changes shape. */
export function sharedGpu(createCanvas: CanvasFactory): Gpu {
  return shared('gpu 3', () => new Gpu(createCanvas));
}

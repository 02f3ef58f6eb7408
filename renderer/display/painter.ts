import type { Rect } from '../../chain/picture.js';
import { drawAtlas } from '../gl/atlas.js';
import type { Context } from '../gl/context.js';
import { layOut } from '../plan/layout.js';
import { paint } from '../plan/paint.js';
import { excess, type Limits, plan, type Plan, startingResolution } from '../plan/plan.js';
import { Pool } from '../gl/pool.js';
import type { Scene } from '../plan/scene.js';
import { canvasRect, type Outcome, passesOf, type Surface } from './surface.js';

export interface Settings {
  /** The most bytes of GPU memory for textures. Default: 256 MB. */
  memoryBudget: number;
  /** The highest density that is drawn at. Default: 3. */
  maxPixelRatio: number;
}

/** One surface's turn. It gets an outcome when it has been dealt with; without one, it must be tried again. */
export interface Job {
  surface: Surface;
  scene: Scene;
  /** It has been moving, so that a context of its own would pay. */
  moving: boolean;
  outcome?: Outcome;
  /** A new picture went to the canvas. */
  changed?: boolean;
}

/** From this many pixels, copying a picture each frame costs more than a context of its own. */
const LEASE_AREA = 384 * 384;

/** Gets scenes onto canvases: through the shared atlas, a leased context, or the fallback. */
export class Painter {
  readonly settings: Settings = { memoryBudget: 256 * 2 ** 20, maxPixelRatio: 3 };
  readonly pool: Pool;
  /** How many surfaces want each program and texture. */
  readonly holds = new Map<number, number>();
  readonly failures = new Map<number, string>();
  readonly leasing = new Set<Surface>();
  readonly #wanted = (key: number): boolean => this.holds.has(key);
  #maxSize = 4096;

  constructor(onRetry: () => void) {
    this.pool = new Pool(onRetry);
  }

  /** With `wait`, programs are waited for, not left to compile in the background. */
  run(jobs: readonly Job[], wait: boolean): void {
    const shared = jobs.some(({ scene }) => !scene.bitmap.tainted) ? this.pool.shared() : undefined;
    const batch = new Map<number, { job: Job; planned: Plan }[]>();
    if (shared) this.#maxSize = shared.maxSize;
    for (const job of jobs) {
      this.#guard(job, shared, () => {
        if (!shared || job.scene.bitmap.tainted) return this.#fallBack(job);
        const planned = this.#prepare(job, shared, wait);
        if (!planned) return;
        const { key } = planned.root;
        if (!batch.get(key)?.push({ job, planned })) batch.set(key, [{ job, planned }]);
      });
    }
    if (batch.size) this.#drawBatch(shared!, batch);
  }

  /** Starts to compile what a scene would need. */
  warm(surface: Surface, scene: Scene): void {
    const shared = this.pool.shared();
    if (!shared) return;
    const passes = passesOf(plan(scene, this.#limits, this.failures).root);
    surface.holdPrograms(passes);
    for (const pass of passes) shared.program(pass);
  }

  /** Takes a surface's context back. The surface must be drawn again before the page is. */
  endLease(surface: Surface): void {
    if (!this.leasing.delete(surface)) return;
    if (surface.own && surface.canvas !== surface.own.canvas) {
      surface.show(surface.own.canvas);
      surface.key = 0;
    }
    this.pool.giveBack(surface.lease!);
    surface.lease = undefined;
  }

  /** Frees what nobody wants, and then what is over the budget. */
  collect(thorough: boolean): void {
    for (const context of this.pool.contexts) context.collect(this.#wanted, thorough);
    this.#keepBudget();
  }

  get #limits(): Limits {
    // A picture, its source and the two sides of a blur should fit in the budget together.
    const { memoryBudget, maxPixelRatio } = this.settings;
    return {
      maxSize: this.#maxSize,
      maxArea: Math.max(memoryBudget / 16, 256 * 256),
      maxPixelRatio,
    };
  }

  #keepBudget(): void {
    const { contexts } = this.pool;
    let over = contexts.reduce(
      (sum, { textures }) => sum + textures.bytes,
      -this.settings.memoryBudget,
    );
    for (const { textures } of contexts) {
      if (over <= 0) return;
      const { bytes } = textures;
      textures.evict(bytes - over);
      over -= bytes - textures.bytes;
    }
  }

  /** One element's fault stays its own. A context that was lost meanwhile is nobody's fault: the job is tried again. */
  #guard(job: Job, context: Context | undefined, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!context?.lost && !job.surface.lease?.lost)
        job.outcome = { problem: (error as Error).message };
    }
  }

  /** Deals with a job as far as it can alone. Gives its plan if that is left for the atlas. */
  #prepare(job: Job, shared: Context, wait: boolean): Plan | undefined {
    const { surface, scene } = job;
    const { failures } = this;
    for (;;) {
      const planned = plan(scene, this.#limits, failures);
      const { root } = planned;
      if (root.key === surface.key) return void this.#finish(job, planned);
      const passes = passesOf(root);
      const known = failures.size;
      surface.holdPrograms(passes);

      if (!surface.lease && job.moving && root.width * root.height >= LEASE_AREA)
        surface.lease = this.pool.lease();
      const { lease } = surface;
      if (lease) this.leasing.add(surface);
      // The shared context goes on drawing while a new lease compiles.
      const context = lease?.ready(passes, wait, failures)
        ? lease
        : shared.ready(passes, wait, failures)
          ? shared
          : undefined;
      if (failures.size > known) continue;
      if (!context) return undefined;
      surface.hold(passes);
      if (context === shared) return planned;

      const rect = this.#rectOf(planned);
      if (context.begin(rect.width, rect.height)) {
        context.draw(root, root.rect.x - rect.x, root.rect.y - rect.y, this.#wanted);
        if (!context.lost) {
          surface.show(context.gl.canvas as HTMLCanvasElement);
          job.changed = true;
          return void this.#finish(job, planned);
        }
      }
      this.endLease(surface);
      job.moving = false;
    }
  }

  #drawBatch(shared: Context, batch: Map<number, { job: Job; planned: Plan }[]>): void {
    const { memoryBudget } = this.settings;
    drawAtlas(
      shared,
      [...batch.values()].map(([{ planned }]) => planned.root),
      (pass, x, y) => {
        const equals = batch.get(pass.key)!;
        this.#guard(equals[0].job, shared, () => shared.draw(pass, x, y, this.#wanted));
        shared.textures.evict(memoryBudget);
      },
      ({ key, width, height, rect: { x, y } }, atlas, left, top) => {
        const equals = batch.get(key)!;
        const failed = equals[0].job.outcome;
        for (const { job, planned } of equals) {
          if ((job.outcome = failed)) continue;
          const rect = this.#rectOf(planned);
          this.#guard(job, shared, () => {
            const own = job.surface.blank(rect);
            own.drawImage(atlas, left, top, width, height, x - rect.x, y - rect.y, width, height);
            job.surface.show(own.canvas);
            job.changed = true;
            this.#finish(job, planned);
          });
        }
      },
    );
  }

  #rectOf({ root, layout }: Plan): Rect {
    return canvasRect(root.rect, layout.frame, this.#maxSize);
  }

  #finish(job: Job, planned: Plan): void {
    const { surface } = job;
    const { root, layout, clocked, problem } = planned;
    const rect = this.#rectOf(planned);
    surface.place(rect, layout);
    surface.key = root.key;
    surface.crop = {
      x: root.rect.x - rect.x,
      y: root.rect.y - rect.y,
      width: root.width,
      height: root.height,
    };
    job.outcome = { clocked, problem };
  }

  #fallBack(job: Job): void {
    const { surface, scene } = job;
    const limits = this.#limits;
    const resolution = startingResolution(scene, limits);
    const { width, height } = layOut(scene, resolution).whole;
    const layout = layOut(
      scene,
      resolution / Math.max(1, excess(Math.max(width, height), width * height, limits)),
    );
    const { frame, whole } = layout;
    this.endLease(surface);
    const own = surface.blank(frame, scene.bitmap.tainted);
    own.drawImage(
      paint(scene, whole, layout.density * (scene.pixelated ? 1 : scene.scale)),
      whole.x,
      whole.y,
    );
    surface.show(own.canvas);
    surface.place(frame, layout);
    surface.key = 0;
    surface.crop = frame;
    job.outcome = { fallback: true };
  }
}

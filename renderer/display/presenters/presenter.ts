import type { Scene } from '../../../sources/scene.js';
import { drawAtlas } from '../../gl/atlas.js';
import type { Context } from '../../gl/context.js';
import type { Gpu, ReadyPlan } from '../../gl/gpu.js';
import type { Pass } from '../../plan/graph.js';
import type { Cell } from '../../plan/packing.js';
import type { Occasion } from '../scheduler.js';
import type { Outcome, Placement, Surface } from '../surface.js';

/** One surface's turn. A job that ends without an outcome is tried again. */
export interface Job {
  readonly surface: Surface;
  readonly scene: Scene;
  /** It has been changing from frame to frame. */
  readonly moving: boolean;
  readonly occasion: Occasion;
  /** Absent where no effect can be drawn. */
  drawing?: Drawing;
  outcome?: Outcome;
}

/** A picture that the shared context is ready to draw. */
export interface Drawing {
  readonly plan: ReadyPlan;
  readonly context: Context;
  readonly placement: Placement;
}

/** One way to put pictures on the page. */
export interface Presenter {
  /** Shows these jobs' pictures, and gives each its outcome. One it leaves goes to the next. */
  present(jobs: readonly Job[]): void;
}

/** Gives a job the outcome of its plan. */
export function complete(job: Job): void {
  const { clocked, problem } = job.drawing!.plan;
  job.outcome = { clocked, problem };
}

/** Keeps one element's fault its own. A lost context is nobody's fault: that job is tried again. */
export function guard(job: Job, context: Context | undefined, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!context?.lost) job.outcome = { problem: (error as Error).message };
  }
}

/**
 * Draws these jobs' pictures in as few atlases as can be, equal pictures once. `receive` gets each
 * atlas with its cells, whose items are the jobs that share a picture.
 */
export function drawJobs(
  gpu: Gpu,
  jobs: readonly Job[],
  receive: (atlas: CanvasImageSource, cells: Cell<Job[]>[]) => void,
): void {
  const jobsByKey = Map.groupBy(jobs, (job) => job.drawing!.plan.root.key);
  const jobsOf = ({ key }: Pass): Job[] => jobsByKey.get(key)!;
  const pictures = [...jobsByKey.values()].map(([job]) => job.drawing!.plan.root);
  drawAtlas(gpu, jobs[0].drawing!.context, pictures, {
    receive(atlas, cells) {
      const withJobs = cells.map(({ item, x, y }) => ({ item: jobsOf(item), x, y }));
      receive(atlas, withJobs);
    },
    fail(pass, { message }) {
      for (const job of jobsOf(pass)) job.outcome = { problem: message };
    },
  });
}

/** Copies a picture out of an atlas, so that its outer rectangle starts at `left`, `top`. */
export function copyCell(
  atlas: CanvasImageSource,
  { item: [job], x, y }: Cell<Job[]>,
  context: CanvasDrawImage,
  left = 0,
  top = 0,
): void {
  const { inner, outer } = job.drawing!.placement;
  const { width, height } = inner;
  const [toX, toY] = [left + inner.x - outer.x, top + inner.y - outer.y];
  context.drawImage(atlas, x, y, width, height, toX, toY, width, height);
}

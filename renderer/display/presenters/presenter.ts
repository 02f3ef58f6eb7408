import type { Scene } from '../../../sources/scene.js';
import type { Context } from '../../gl/context.js';
import type { ReadyPlan } from '../../gl/gpu.js';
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

import type { Scene } from '../../../sources/scene.js';
import type { Context } from '../../gl/context.js';
import type { ReadyPlan } from '../../gl/gpu.js';
import type { Occasion } from '../scheduler.js';
import type { Outcome, Placement, Surface } from '../surface.js';

/** One surface's turn. A job that ends without an outcome is tried again. */
export interface Job {
  readonly surface: Surface;
  readonly scene: Scene;
  /** The time that the scene was read for, in milliseconds. */
  readonly time: number;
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
  /** Shows these jobs' pictures. A job that is left without an outcome goes to the next presenter. */
  present(jobs: readonly Job[]): void;
}

/** Gives a job the outcome of its plan. */
export function complete(job: Job): void {
  const { clocked, problem } = job.drawing!.plan;
  job.outcome = { clocked, problem };
}

/** Makes an error the problem of this job alone. After a lost context, the job is tried again. */
export function guard(job: Job, context: Context | undefined, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!context?.lost) job.outcome = { problem: (error as Error).message };
  }
}

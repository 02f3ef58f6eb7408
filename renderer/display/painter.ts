import type { Rect } from '../../chain/picture.js';
import type { Context } from '../gl/context.js';
import type { Gpu } from '../gl/gpu.js';
import { bucket } from '../gl/textures.js';
import { hasPixels } from '../plan/layout.js';
import type { Limits, Plan } from '../plan/plan.js';
import { CopyPresenter } from './presenters/copy.js';
import { FallbackPresenter } from './presenters/fallback.js';
import { LeasePresenter } from './presenters/lease.js';
import { guard, type Job, type Presenter } from './presenters/presenter.js';
import type { Placement } from './surface.js';

/** From this many pixels, copying a picture in each frame costs more than a context of its own. */
const LEASE_AREA = 384 * 384;
/** An overhang is rounded up by at least this, so that a moving radius seldom resizes a canvas. */
const OVERHANG_STEP = 4;

const areaOf = ({ width, height }: Rect): number => width * height;

/** A picture's rectangle with its overhang rounded up, where the limits leave room for that. */
function outerRect(picture: Rect, frame: Rect, { maxSize, maxArea }: Limits): Rect {
  const roundUp = (reach: number): number => (reach > 0 ? bucket(reach, OVERHANG_STEP) : 0);
  const left = roundUp(-picture.x);
  const top = roundUp(-picture.y);
  const width = left + frame.width + roundUp(picture.x + picture.width - frame.width);
  const height = top + frame.height + roundUp(picture.y + picture.height - frame.height);
  const fits = Math.max(width, height) <= maxSize && width * height <= maxArea;
  return fits ? { x: -left, y: -top, width, height } : picture;
}

/** Plans each job, and chooses the presenter that puts it on the page. */
export class Painter {
  readonly leases: LeasePresenter;
  readonly #gpu: Gpu;
  /** A job goes to the first presenter whose condition it meets. */
  readonly #presenters: readonly (readonly [Presenter, (job: Job) => boolean])[];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.leases = new LeasePresenter(gpu);
    this.#presenters = [
      [new FallbackPresenter(gpu), (job) => !job.drawing],
      [this.leases, (job) => job.moving && areaOf(job.drawing!.placement.inner) >= LEASE_AREA],
      [new CopyPresenter(gpu), () => true],
    ];
  }

  /**
   * With `wait`, programs are waited for, and not left to compile in the background. Gives back the
   * jobs whose picture is a new one.
   */
  paint(jobs: readonly Job[], wait: boolean): Job[] {
    const isReadable = ({ scene }: Job): boolean =>
      !hasPixels(scene) || !scene.artwork.bitmap.tainted;
    const context = jobs.some(isReadable) ? this.#gpu.sharedContext() : undefined;
    for (const job of jobs) {
      if (context && isReadable(job)) guard(job, context, () => this.#prepare(job, context, wait));
    }

    const changed = jobs.filter((job) => job.drawing || !context || !isReadable(job));
    for (const [presenter, accepts] of this.#presenters) {
      const accepted = changed.filter((job) => !job.outcome && accepts(job));
      if (accepted.length) presenter.present(accepted);
    }
    return changed;
  }

  /** Gives a job its drawing; or its outcome, if that picture shows already. */
  #prepare(job: Job, context: Context, wait: boolean): void {
    const { surface, scene } = job;
    const planned = this.#gpu.plan(scene);
    if (planned.root.key === surface.placement?.key) {
      surface.place(this.#placementOf(planned));
      job.outcome = { clocked: planned.clocked, problem: planned.problem };
      return;
    }
    const plan = this.#gpu.prepare(scene, planned, context, surface.retainer, wait);
    if (plan) job.drawing = { plan, context, placement: this.#placementOf(plan) };
  }

  #placementOf({ root, layout }: Plan): Placement {
    const outer = outerRect(root.rect, layout.frame, this.#gpu.limits);
    return { key: root.key, layout, outer, inner: root.rect };
  }
}

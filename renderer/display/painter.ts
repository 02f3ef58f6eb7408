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
import { type StillOptions, StillPresenter } from './presenters/still.js';
import type { Placement } from './surface.js';

/** From this many pixels, copying a picture in each frame costs more than a context of its own. */
const LEASE_AREA = 384 * 384;
/** From this many first pictures at once, canvases cost more than waiting a frame for an image. */
const CROWD = 16;
/** An overhang is rounded up by at least this, so that a moving radius seldom resizes a canvas. */
const OVERHANG_STEP = 4;

type Condition = (job: Job, batch: readonly Job[]) => boolean;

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

/** Whether a job is to skip the canvas, and start as a still. */
function startsStill({ surface, occasion, drawing }: Job, batch: readonly Job[]): boolean {
  if (occasion === 'idle') return true;
  const isFirst = !surface.output && !surface.pending;
  if (occasion === 'request' || !isFirst || drawing!.plan.clocked) return false;
  return surface.place !== 'visible' || batch.length >= CROWD;
}

/** Plans each job, and chooses the presenter that puts it on the page. */
export class Painter {
  readonly leases: LeasePresenter;
  readonly stills: StillPresenter;
  readonly #gpu: Gpu;
  /** A job goes to the first presenter whose condition it meets. */
  readonly #presenters: readonly (readonly [Presenter, Condition])[];

  constructor(gpu: Gpu, stillOptions: StillOptions) {
    this.#gpu = gpu;
    this.leases = new LeasePresenter(gpu);
    this.stills = new StillPresenter(gpu, stillOptions);
    this.#presenters = [
      [new FallbackPresenter(gpu), (job) => !job.drawing],
      [this.leases, (job) => job.moving && areaOf(job.drawing!.placement.inner) >= LEASE_AREA],
      [this.stills, startsStill],
      [new CopyPresenter(gpu), () => true],
    ];
  }

  /** Gives back the jobs whose picture is a new one. */
  paint(jobs: readonly Job[]): Job[] {
    const isReadable = ({ scene }: Job): boolean =>
      !hasPixels(scene) || !scene.artwork.bitmap.tainted;
    const context = jobs.some(isReadable) ? this.#gpu.sharedContext() : undefined;
    for (const job of jobs) {
      if (context && isReadable(job)) guard(job, context, () => this.#prepare(job, context));
    }

    const changed = jobs.filter((job) => job.drawing || !context || !isReadable(job));
    for (const [presenter, accepts] of this.#presenters) {
      const accepted = changed.filter((job) => !job.outcome && accepts(job, changed));
      if (accepted.length) presenter.present(accepted);
    }
    return changed;
  }

  /** Gives a job its drawing; or its outcome, if that picture shows already. */
  #prepare(job: Job, context: Context): void {
    const { surface, scene, occasion } = job;
    // A request waits for programs to compile, and not for an image to load.
    const wait = occasion === 'request';
    const planned = this.#gpu.plan(scene);
    const { key } = planned.root;
    if (this.stills.isSpoiled(surface)) surface.forgetPicture();
    const isShowing = key === surface.placement?.key;
    const isPending = key === surface.pending?.placement.key;
    if (isShowing || (isPending && !wait)) {
      const placement = this.#placementOf(planned);
      if (isShowing) surface.position(placement);
      if (isPending) surface.pending!.placement = placement;
      else surface.cancelPending();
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

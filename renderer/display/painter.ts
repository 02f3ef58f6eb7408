import type { Rect } from '../../chain/picture.js';
import type { Context } from '../gl/context.js';
import type { Gpu } from '../gl/gpu.js';
import { bucket } from '../gl/textures.js';
import { hasPixels } from '../plan/layout.js';
import type { Limits, Plan } from '../plan/plan.js';
import type { OnDemand } from './on-demand.js';
import { CopyPresenter } from './presenters/copy.js';
import { LazyPresenter } from './presenters/lazy.js';
import { guard, type Job, type Presenter } from './presenters/presenter.js';
import type { StillPresenter } from './presenters/still.js';
import type { Placement } from './surface.js';

/** From this many first pictures at once, canvases cost more than waiting a frame for an image. */
export const CROWD = 16;
/** An overhang is rounded up by at least this, so that a moving radius seldom resizes a canvas. */
const OVERHANG_STEP = 4;

type Condition = (job: Job, batch: readonly Job[]) => boolean;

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
  if (occasion === 'request' || surface.hasPicture || drawing!.plan.clocked) return false;
  return surface.place !== 'visible' || batch.length >= CROWD;
}

/** Whether a job replaces a picture that someone may be watching. */
function isChange({ surface, occasion }: Job): boolean {
  return occasion !== 'idle' && surface.hasPicture;
}

export interface PainterOptions {
  /** The presenter of changing pictures. */
  motion: Pick<OnDemand<Presenter>, 'request'>;
  stills: OnDemand<StillPresenter>;
}

/** Plans each job, and chooses the presenter that puts it on the page. */
export class Painter {
  readonly fallback: LazyPresenter;
  readonly #gpu: Gpu;
  readonly #stills: OnDemand<StillPresenter>;
  /** A job with a drawing goes to the first presenter whose condition it meets. */
  readonly #presenters: readonly (readonly [Presenter, Condition])[];

  constructor(gpu: Gpu, { motion, stills }: PainterOptions) {
    this.#gpu = gpu;
    this.#stills = stills;
    this.fallback = new LazyPresenter(async () => {
      const { FallbackPresenter } = await import('./presenters/fallback.js');
      return new FallbackPresenter(gpu);
    });
    this.#presenters = [
      [{ present: (jobs) => motion.request()?.present(jobs) }, isChange],
      [{ present: (jobs) => stills.request()?.present(jobs) }, startsStill],
      [new CopyPresenter(gpu), () => true],
    ];
  }

  /** Returns the jobs whose picture is a new one. */
  paint(jobs: readonly Job[]): Job[] {
    const isReadable = ({ scene }: Job): boolean =>
      !hasPixels(scene) || !scene.artwork.bitmap.tainted;
    const context = jobs.some(isReadable) ? this.#gpu.sharedContext() : undefined;
    for (const job of jobs) {
      if (context && isReadable(job)) guard(job, context, () => this.#prepare(job, context));
    }

    const plain = jobs.filter((job) => !context || !isReadable(job));
    if (plain.length) this.fallback.present(plain);
    const drawable = jobs.filter((job) => job.drawing);
    for (const [presenter, accepts] of this.#presenters) {
      const accepted = drawable.filter((job) => !job.outcome && accepts(job, drawable));
      if (accepted.length) presenter.present(accepted);
    }
    return drawable.concat(plain);
  }

  /** Sets a job's `drawing`, or its `outcome` if the picture shows already. */
  #prepare(job: Job, context: Context): void {
    const { surface, scene, occasion } = job;
    // A request blocks until its programs compile, and cannot wait for a pending still to load.
    const wait = occasion === 'request';
    const planned = this.#gpu.plan(scene);
    const { key } = planned.root;
    const mayBeStill = surface.pending ?? surface.output !== surface.canvas;
    if (mayBeStill && this.#stills.loaded?.isSpoiled(surface)) surface.forgetPicture();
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

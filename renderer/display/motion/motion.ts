// What only changing pictures need. The renderer imports this when the first picture changes.
import { isLarge, LeasePresenter } from '../presenters/lease.js';
import type { Job, Presenter } from '../presenters/presenter.js';
import type { Surface } from '../surface.js';
import type { LoopCacheOptions } from './loop-cache.js';
import { LoopPresenter } from './loops.js';
import { MotionTracker } from './motion-tracker.js';

/** Presents a changed picture from the cache of loops, or on a leased context. */
export class Motion implements Presenter {
  readonly loops: LoopPresenter;
  readonly #leases: LeasePresenter;
  readonly #tracker = new MotionTracker();

  constructor(options: LoopCacheOptions) {
    this.loops = new LoopPresenter(options);
    this.#leases = new LeasePresenter(options.gpu);
  }

  /** A lease has to be reviewed in every frame. */
  get needsFrames(): boolean {
    return this.#leases.active;
  }

  startFrame(now: number): void {
    this.#tracker.nextFrame();
    this.#leases.review((surface) => this.#tracker.isMoving(surface, now));
  }

  present(jobs: readonly Job[]): void {
    this.loops.present(jobs);
    const needsLease = (job: Job): boolean =>
      !job.outcome && isLarge(job) && this.#tracker.isMoving(job.surface, job.time);
    this.#leases.present(jobs.filter(needsLease));
  }

  /** Called when every presenter has had its turn, with the jobs whose pictures changed. */
  onPainted(jobs: readonly Job[], now: number): void {
    this.loops.keepDrawn();
    for (const job of jobs) {
      if (job.occasion === 'frame' && job.drawing && isLarge(job)) {
        this.#tracker.noteChange(job.surface, now);
      }
    }
  }

  endLease(surface: Surface): void {
    this.#leases.end(surface);
    this.#tracker.forget(surface);
  }
}

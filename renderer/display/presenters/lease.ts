import type { Context } from '../../gl/context.js';
import type { Gpu } from '../../gl/gpu.js';
import { OwnCanvas } from '../own-canvas.js';
import type { Output, Surface } from '../surface.js';
import { complete, guard, type Job, type Presenter } from './presenter.js';

/** From this many pixels, copying a picture in each frame costs more than a context of its own. */
const LEASE_AREA = 384 * 384;

/** Whether a job's picture is worth a lease while it moves. */
export function isLarge({ drawing }: Job): boolean {
  const { width, height } = drawing!.placement.inner;
  return width * height >= LEASE_AREA;
}

interface Lease extends Output {
  readonly context: Context;
}

/** Gives a surface a context of its own, whose canvas goes on the page, so nothing is copied. */
export class LeasePresenter implements Presenter {
  readonly #gpu: Gpu;
  readonly #leases = new Map<Surface, Lease>();

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  get active(): boolean {
    return this.#leases.size > 0;
  }

  present(jobs: readonly Job[]): void {
    for (const job of jobs) {
      const lease = this.#leases.get(job.surface) ?? this.#start(job.surface);
      if (lease) guard(job, lease.context, () => this.#draw(job, lease));
    }
  }

  /** Ends the leases that are lost or no longer pay, and has their surfaces drawn again. */
  review(isMoving: (surface: Surface) => boolean): void {
    for (const [surface, { context }] of this.#leases) {
      if (isMoving(surface) && !context.lost) continue;
      this.end(surface);
      surface.client.invalidate();
    }
  }

  /** Takes a surface's context back. Until its next turn, the surface shows an older picture. */
  end(surface: Surface): void {
    const lease = this.#leases.get(surface);
    if (!lease) return;
    const canvas = OwnCanvas.of(surface);
    if (surface.output !== lease) lease.release!();
    else if (canvas) surface.show(canvas, { ...surface.placement!, key: 0 });
    else surface.clear();
  }

  #start(surface: Surface): Lease | undefined {
    const context = this.#gpu.pool.lease();
    if (!context) return undefined;
    const canvas = OwnCanvas.of(surface);
    if (canvas) canvas.reserved = true;

    const release = (): void => {
      this.#leases.delete(surface);
      this.#gpu.pool.giveBack(context);
      if (!canvas) return;
      canvas.reserved = false;
      if (surface.output !== canvas) canvas.release();
    };
    const lease = { context, node: context.gl.canvas as HTMLCanvasElement, release };
    this.#leases.set(surface, lease);
    return lease;
  }

  #draw(job: Job, lease: Lease): void {
    const gpu = this.#gpu;
    const { context } = lease;
    const { plan, placement } = job.drawing!;
    const { inner, outer } = placement;
    // The shared context goes on drawing while this one compiles.
    if (!gpu.isReadyOn(context, plan) || !gpu.begin(context, outer.width, outer.height)) return;
    gpu.draw(context, plan.root, { x: inner.x - outer.x, y: inner.y - outer.y });
    if (context.lost) return;
    job.surface.show(lease, placement);
    complete(job);
  }
}

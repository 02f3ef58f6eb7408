import type { Gpu } from '../../gl/gpu.js';
import type { Cell } from '../../plan/packing.js';
import { OwnCanvas } from '../own-canvas.js';
import { complete, copyCell, drawJobs, guard, type Job, type Presenter } from './presenter.js';

function copy(job: Job, atlas: CanvasImageSource, cell: Cell<Job[]>): void {
  const { placement } = job.drawing!;
  const canvas = OwnCanvas.blank(job.surface, placement.outer);
  copyCell(atlas, cell, canvas.context);
  job.surface.show(canvas, placement);
  complete(job);
}

/** Draws all pictures in one atlas on the shared context, and copies each to its own 2D canvas. */
export class CopyPresenter implements Presenter {
  readonly #gpu: Gpu;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  present(jobs: readonly Job[]): void {
    drawJobs(this.#gpu, jobs, (atlas, cells) => {
      for (const cell of cells) {
        for (const job of cell.item) guard(job, job.drawing!.context, () => copy(job, atlas, cell));
      }
    });
  }
}

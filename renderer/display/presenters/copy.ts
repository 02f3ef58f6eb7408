import { drawAtlas } from '../../gl/atlas.js';
import type { Gpu } from '../../gl/gpu.js';
import type { Pass } from '../../plan/graph.js';
import { OwnCanvas } from '../own-canvas.js';
import { complete, guard, type Job, type Presenter } from './presenter.js';

/** Shows a job's picture, which lies at `x`, `y` in `image`, on its surface's 2D canvas. */
export function copyToCanvas(
  job: Job,
  image: CanvasImageSource,
  { x, y }: { x: number; y: number },
): void {
  const { placement } = job.drawing!;
  const { inner, outer } = placement;
  const { width, height } = inner;
  const canvas = OwnCanvas.blank(job.surface, outer);
  const [left, top] = [inner.x - outer.x, inner.y - outer.y];
  canvas.context.drawImage(image, x, y, width, height, left, top, width, height);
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
    const { context } = jobs[0].drawing!;
    // Equal pictures are drawn once.
    const jobsByKey = Map.groupBy(jobs, (job) => job.drawing!.plan.root.key);
    const jobsOf = ({ key }: Pass): Job[] => jobsByKey.get(key)!;
    const pictures = [...jobsByKey.values()].map(([job]) => job.drawing!.plan.root);

    drawAtlas(this.#gpu, context, pictures, {
      receive(atlas, cells) {
        for (const cell of cells) {
          for (const job of jobsOf(cell.item))
            guard(job, context, () => copyToCanvas(job, atlas, cell));
        }
      },
      fail(pass, { message }) {
        for (const job of jobsOf(pass)) job.outcome = { problem: message };
      },
    });
  }
}

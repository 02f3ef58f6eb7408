import type { Gpu } from '../../gl/gpu.js';
import { hasPixels, paintOptions } from '../../plan/layout.js';
import { roundedBox } from '../../plan/corners.js';
import { plainLayout } from '../../plan/plan.js';
import { OwnCanvas } from '../own-canvas.js';
import { guard, type Job, type Presenter } from './presenter.js';

function outline({ x, y, width, height, across, down }: ReturnType<typeof roundedBox>): Path2D {
  const path = new Path2D();
  const radii = across.map((radius, i) => ({ x: radius, y: down[i] }));
  path.roundRect(x, y, width, height, radii);
  return path;
}

/** Paints the plain picture on a 2D canvas, where there is no WebGL2 or it may not read the image. */
export class FallbackPresenter implements Presenter {
  readonly #gpu: Gpu;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  present(jobs: readonly Job[]): void {
    for (const job of jobs) guard(job, undefined, () => this.#paint(job));
  }

  #paint(job: Job): void {
    const { surface, scene } = job;
    if (!hasPixels(scene)) {
      // The content that layers were read from is on the page, and shows by itself.
      surface.clear();
      job.outcome = { fallback: true };
      return;
    }
    const { artwork } = scene;
    const layout = plainLayout(scene, this.#gpu.limits);
    const { frame, whole } = layout;
    const picture = artwork.paint(paintOptions(scene, layout, whole));
    const canvas = OwnCanvas.blank(surface, frame, { tainted: artwork.bitmap.tainted });
    canvas.context.save();
    if (scene.corners) canvas.context.clip(outline(roundedBox(scene.corners, layout)));
    canvas.context.drawImage(picture, whole.x, whole.y);
    canvas.context.restore();
    surface.show(canvas, { key: 0, layout, outer: frame, inner: frame });
    job.outcome = { fallback: true, tainted: artwork.bitmap.tainted };
  }
}

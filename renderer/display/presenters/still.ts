import type { Gpu } from '../../gl/gpu.js';
import type { Sized } from '../../plan/packing.js';
import { OwnCanvas } from '../own-canvas.js';
import type { Scheduler } from '../scheduler.js';
import { copyPixels, drawPixels, GUTTER, pictureOf, pictureOnCanvas } from '../still/pixels.js';
import type { StillImage } from '../still/still-image.js';
import { StillStore } from '../still/still-store.js';
import type { Placement, Surface } from '../surface.js';
import { complete, type Job, type Presenter } from './presenter.js';

/** Still images may take this share of the memory budget. */
const BUDGET_SHARE = 1 / 2;
/** A larger picture takes long to read back, and a page has few of them, so it keeps its canvas. */
const MAX_AREA = 2048 * 2048;

const placementOf = (job: Job): Placement => job.drawing!.placement;

type ViewProgress = Pick<Scheduler<Surface>, 'whenViewIsDrawn'>;

/** Shows resting pictures as parts of shared images, which cost the page no more than `<img>` does. */
export class StillPresenter implements Presenter {
  readonly store: StillStore;
  readonly #gpu: Gpu;
  readonly #progress: ViewProgress;

  constructor(gpu: Gpu, progress: ViewProgress) {
    this.store = new StillStore(() => gpu.settings.memoryBudget * BUDGET_SHARE);
    this.#gpu = gpu;
    this.#progress = progress;
  }

  /** Whether a picture of this size may be a still. Another document would have to load it first. */
  accepts({ client }: Surface, { width, height }: Sized): boolean {
    const isOurs = client.container.ownerDocument === document;
    const longest = Math.max(width, height) + 2 * GUTTER;
    const fits = width * height <= MAX_AREA && longest <= this.#gpu.limits.maxSize;
    return isOurs && fits && this.store.usable && !client.needsCanvas;
  }

  /** Whether a surface shows a still, or waits for one, that can no longer be shown right. */
  isSpoiled({ client, output, pending }: Surface): boolean {
    const hasStill = !!pending || !!output?.node.classList.contains('still');
    return hasStill && client.needsCanvas;
  }

  present(jobs: readonly Job[]): void {
    const accepted = jobs.filter((job) => this.accepts(job.surface, placementOf(job).outer));
    const show = (job: Job): void => {
      if (this.#show(job.surface, placementOf(job))) complete(job);
    };
    accepted.forEach(show);
    const missing = accepted.filter(({ outcome }) => !outcome);
    if (!missing.length) return;

    const [{ drawing, occasion }] = missing;
    this.store.add(
      missing.map((job) => pictureOf(job.drawing!)),
      (packing) => drawPixels(this.#gpu, drawing!.context, packing),
      // What is drawn ahead of time takes no other picture's place.
      { evict: occasion !== 'idle' },
    );
    missing.forEach(show);
  }

  /** Takes over the pictures on these surfaces' canvases. Pictures that cannot be stored keep their canvases. */
  takeOver(surfaces: readonly Surface[]): void {
    const show = (surface: Surface): boolean => this.#show(surface, surface.placement!);
    const missing = surfaces.filter((surface) => this.#canTakeOver(surface) && !show(surface));
    this.store.add(missing.map(pictureOnCanvas), copyPixels, { evict: true });
    missing.forEach(show);
  }

  #canTakeOver(surface: Surface): boolean {
    const canvas = OwnCanvas.of(surface);
    if (!canvas || canvas !== surface.output || canvas.context.isContextLost?.()) return false;
    return !!surface.placement!.key && !surface.pending && this.accepts(surface, canvas.node);
  }

  /** Shows a picture that is stored, once its image has loaded. Returns whether it is stored. */
  #show(surface: Surface, placement: Placement): boolean {
    const image = this.store.find(placement.key);
    if (!image) return false;
    const node = Object.assign(document.createElement('div'), { className: 'still' });
    const output = { surface, node, release: (): void => this.store.release(image, output) };
    image.users.add(output);
    surface.expect(output, placement);
    void this.#showWhenLoaded(surface, image);
    return true;
  }

  async #showWhenLoaded(surface: Surface, image: StillImage): Promise<void> {
    const { pending } = surface;
    // Images show in the order in which they were drawn, whichever loads first.
    await this.store.settled;
    const result = await image.result;
    if (result === 'loaded') await this.#whenDue(surface, image);
    if (!pending || surface.pending !== pending) return;

    if (result === 'loaded') {
      pending.output.node.append(image.createPart(pending.placement.key));
      surface.show(pending.output, pending.placement);
      return;
    }
    if (result === 'refused') this.store.refuse();
    surface.cancelPending();
    surface.client.invalidate();
  }

  async #whenDue(surface: Surface, image: StillImage): Promise<void> {
    // A still that replaces a picture must be ready to paint, or the element blinks.
    if (surface.output) await image.decode();
    // Each frame that brings new stills paints their whole area again, so they show together.
    await this.#progress.whenViewIsDrawn();
    if (surface.place === 'visible') await this.store.settled;
  }
}

import type { Gpu } from '../../gl/gpu.js';
import type { Cell, Sized } from '../../plan/packing.js';
import { OwnCanvas } from '../own-canvas.js';
import type { StillImage, StillPicture } from '../still/still-image.js';
import { StillStore } from '../still/still-store.js';
import type { Placement, Surface } from '../surface.js';
import { complete, copyCell, drawJobs, type Job, type Presenter } from './presenter.js';

/** Still images may take this share of the memory budget. */
const BUDGET_SHARE = 1 / 2;
/** A larger picture takes long to read back, and a page has few of them, so it keeps its canvas. */
const MAX_AREA = 2048 * 2048;

const placementOf = (job: Job): Placement => job.drawing!.placement;

function pictureInAtlas(atlas: CanvasImageSource, cell: Cell<Job[]>): StillPicture {
  const { key, outer } = placementOf(cell.item[0]);
  const draw: StillPicture['draw'] = (context, x, y) => copyCell(atlas, cell, context, x, y);
  return { key, width: outer.width, height: outer.height, draw };
}

function pictureOnCanvas({ output, placement }: Surface): StillPicture {
  const { node } = output as OwnCanvas;
  const draw: StillPicture['draw'] = (context, x, y) => context.drawImage(node, x, y);
  return { key: placement!.key, width: node.width, height: node.height, draw };
}

export interface StillOptions {
  /** Each frame that brings new stills paints their whole area again, so they show together. */
  whenViewIsDrawn(): Promise<void> | undefined;
}

/** Shows resting pictures as parts of shared images, which cost the page no more than `<img>` does. */
export class StillPresenter implements Presenter {
  readonly store: StillStore;
  readonly #gpu: Gpu;
  readonly #options: StillOptions;

  constructor(gpu: Gpu, options: StillOptions) {
    this.store = new StillStore(() => gpu.settings.memoryBudget * BUDGET_SHARE);
    this.#gpu = gpu;
    this.#options = options;
  }

  /** Whether a picture of this size may be a still. Another document would have to load it first. */
  accepts({ client }: Surface, { width, height }: Sized): boolean {
    const isOurs = client.container.ownerDocument === document;
    return isOurs && width * height <= MAX_AREA && this.store.usable;
  }

  present(jobs: readonly Job[]): void {
    const accepted = jobs.filter((job) => this.accepts(job.surface, placementOf(job).outer));
    const show = (job: Job): void => {
      if (!job.outcome && this.#show(job.surface, placementOf(job))) complete(job);
    };
    accepted.forEach(show);
    const missing = accepted.filter(({ outcome }) => !outcome);
    if (!missing.length) return;

    drawJobs(this.#gpu, missing, (atlas, cells) => {
      const pictures = cells.map((cell) => pictureInAtlas(atlas, cell));
      // What is drawn ahead of time takes no other picture's place.
      this.store.add(pictures, missing[0].occasion !== 'idle');
      missing.forEach(show);
    });
  }

  /** Takes over the pictures on these surfaces' canvases. Those that it cannot take stay there. */
  takeOver(surfaces: readonly Surface[]): void {
    const show = (surface: Surface): boolean => this.#show(surface, surface.placement!);
    const missing = surfaces.filter((surface) => this.#canTakeOver(surface) && !show(surface));
    const byKey = new Map(missing.map((surface) => [surface.placement!.key, surface]));
    this.store.add([...byKey.values()].map(pictureOnCanvas), true);
    missing.forEach(show);
  }

  #canTakeOver(surface: Surface): boolean {
    const canvas = OwnCanvas.of(surface);
    if (!canvas || canvas !== surface.output || canvas.context.isContextLost?.()) return false;
    return !!surface.placement!.key && !surface.pending && this.accepts(surface, canvas.node);
  }

  /** Shows a picture that is stored, once its image has loaded. Tells whether it is stored. */
  #show(surface: Surface, placement: Placement): boolean {
    const image = this.store.find(placement.key);
    if (!image) return false;
    const node = image.createNode(placement.key);
    const output = { surface, node, release: (): void => this.store.release(image, output) };
    image.users.add(output);
    surface.expect(output, placement);
    void this.#showWhenLoaded(surface, image);
    return true;
  }

  async #showWhenLoaded(surface: Surface, image: StillImage): Promise<void> {
    const { pending } = surface;
    const loaded = await image.loaded;
    // What takes a picture's place must not leave a gap.
    if (loaded && surface.output) await image.decode();
    await this.#options.whenViewIsDrawn();
    if (surface.pending !== pending) return;
    if (loaded) return surface.show(pending!.output, pending!.placement);
    this.store.refuse();
    surface.cancelPending();
    surface.client.invalidate();
  }
}

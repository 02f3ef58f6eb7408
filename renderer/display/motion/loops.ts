import type { Context } from '../../gl/context.js';
import type { Gpu } from '../../gl/gpu.js';
import { bucket, TARGET_STEP } from '../../gl/textures.js';
import { isPass, type Pass } from '../../plan/graph.js';
import { hash } from '../../plan/hash.js';
import type { Sized } from '../../plan/packing.js';
import { copyOf } from '../../plan/plan.js';
import { OwnCanvas } from '../own-canvas.js';
import { copyToCanvas } from '../presenters/copy.js';
import { isLarge } from '../presenters/lease.js';
import { guard, type Job, type Presenter } from '../presenters/presenter.js';
import type { Placement, Surface } from '../surface.js';
import { LoopCache, type LoopCacheOptions } from './loop-cache.js';
import { PassHistory, type Recurrence } from './pass-history.js';

/** One chain's finished picture may also be kept as a texture, as the head of a longer chain. */
const bitmapKeyOf = (key: number): number => hash(key, 'bitmap');

/** The size of the texture that a pass draws to. */
function targetSizeOf({ width, height, exact }: Pass): Sized {
  return exact
    ? { width, height }
    : { width: bucket(width, TARGET_STEP), height: bucket(height, TARGET_STEP) };
}

/** A copy of the picture on a surface's canvas, without the canvas's margin. */
function snapshotOf({ node }: OwnCanvas, { inner, outer }: Placement): ImageBitmap {
  const scratch = new OffscreenCanvas(inner.width, inner.height);
  scratch.getContext('2d')!.drawImage(node, outer.x - inner.x, outer.y - inner.y);
  const bitmap = scratch.transferToImageBitmap();
  // Safari frees a canvas's memory late unless it is emptied.
  scratch.width = 0;
  return bitmap;
}

/**
 * Notices the pictures that a surface returns to, and shows them again without drawing them. It goes
 * by keys alone, so it knows nothing of sheets, states or clocks. What it keeps depends on the case:
 * - A finished picture is kept as a bitmap, which takes no GL call to show.
 * - A large one is kept as a texture, since it shows on a leased context.
 * - Where the finished picture is new, the passes that it reads and that have returned are kept as
 *   textures.
 */
export class LoopPresenter implements Presenter {
  readonly cache: LoopCache;
  readonly #gpu: Gpu;
  readonly #now: () => number;
  readonly #histories = new Map<Surface, PassHistory>();
  /** The jobs whose pictures are to be kept once drawn, each with the gap after which it returned. */
  readonly #returned = new Map<Job, number>();
  #context?: Context;

  constructor(options: LoopCacheOptions) {
    this.cache = new LoopCache(options);
    this.#gpu = options.gpu;
    this.#now = () => options.alarms.now();
  }

  present(jobs: readonly Job[]): void {
    const { context } = jobs[0].drawing!;
    // A GPU process that crashes blanks bitmaps without an event, but the context is lost with them.
    if (context !== this.#context) this.cache.clear();
    this.#context = context;
    const now = this.#now();
    for (const job of jobs) guard(job, context, () => this.#present(job, now));
  }

  /** Keeps the pictures that have returned, after the other presenters have drawn them. */
  keepDrawn(): void {
    for (const [{ surface, drawing }, gap] of this.#returned) {
      // The renderer discards the drawing of a job whose context was lost.
      if (!drawing) continue;
      const { placement } = drawing;
      const { inner } = placement;
      const key = bitmapKeyOf(placement.key);
      const canvas = OwnCanvas.of(surface);
      const isDrawn = canvas && surface.placement === placement;
      if (!isDrawn || canvas.context.isContextLost?.()) continue;
      if (this.cache.use(key, surface) || !this.cache.hasRoomFor(inner)) continue;
      const { width, height } = inner;
      this.cache.add({ key, width, height, surface, gap }, snapshotOf(canvas, placement));
    }
    this.#returned.clear();
  }

  #present(job: Job, now: number): void {
    const { surface } = job;
    const { root, passes } = job.drawing!.plan;
    const history = this.#historyOf(surface, now);
    const recurrences = passes.map(({ key }, position) => history.record(position, key, now));
    const [recurrence] = recurrences;

    const large = isLarge(job);
    const kept = this.cache.use(large ? root.key : bitmapKeyOf(root.key), surface);
    if (kept?.bitmap) {
      copyToCanvas(job, kept.bitmap, { x: 0, y: 0 });
    } else if (kept) {
      this.#drawThroughTexture(job);
    } else if (recurrence.kind !== 'returned') {
      this.#keepHeads(surface, passes, recurrences);
    } else if (!large) {
      this.#returned.set(job, recurrence.gap);
    } else if (this.#keepTexture(surface, root, recurrence.gap)) {
      this.#drawThroughTexture(job);
    }
  }

  #historyOf(surface: Surface, now: number): PassHistory {
    let history = this.#histories.get(surface);
    if (history) return history;
    history = new PassHistory();
    if (surface.placement) history.record(0, surface.placement.key, now);
    this.#histories.set(surface, history);
    surface.retainer.onReleaseTextures = () => {
      this.#histories.delete(surface);
      this.cache.release(surface);
    };
    return history;
  }

  /** Keeps the passes at which the looping head of a chain meets its new tail. */
  #keepHeads(surface: Surface, passes: readonly Pass[], recurrences: readonly Recurrence[]): void {
    passes.forEach(({ inputs }, position) => {
      if (recurrences[position].kind !== 'new') return;
      for (const { content } of inputs) {
        if (!isPass(content) || this.cache.use(content.key, surface)) continue;
        const recurrence = recurrences[passes.findIndex(({ key }) => key === content.key)];
        if (recurrence.kind === 'returned') this.#keepTexture(surface, content, recurrence.gap);
      }
    });
  }

  /** Returns whether there was room. */
  #keepTexture(surface: Surface, pass: Pass, gap: number): boolean {
    const size = targetSizeOf(pass);
    if (!this.cache.hasRoomFor(size)) return false;
    this.cache.add({ ...size, key: pass.key, surface, gap });
    return true;
  }

  /** Has the finished picture drawn to its kept texture, if it is not there, and copied from that. */
  #drawThroughTexture(job: Job): void {
    const drawing = job.drawing!;
    const root = copyOf(drawing.plan);
    const plan = { ...drawing.plan, root, passes: [root, ...drawing.plan.passes] };
    job.surface.retainer.retainPrograms([root]);
    if (this.#gpu.isReadyOn(drawing.context, plan)) job.drawing = { ...drawing, plan };
  }
}

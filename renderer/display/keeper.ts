import type { Gpu } from '../gl/gpu.js';
import { OwnCanvas } from './own-canvas.js';
import type { StillPresenter } from './presenters/still.js';
import { RestTimer } from './rest-timer.js';
import type { Scheduler } from './scheduler.js';
import type { Surface } from './surface.js';

/** The canvases of elements far from the viewport may take this share of the memory budget. */
const OFFSCREEN_SHARE = 1 / 8;
/** Chromium's work for a frame grows with the square of the canvases on the page. */
const MAX_SCROLLED_AWAY = 128;

const canvasBytes = (surface: Surface): number => OwnCanvas.of(surface)?.bytes ?? 0;

/**
 * Looks after pictures once they are drawn. One that rests goes from its canvas into a still image,
 * and one that is far from the viewport stays while there is room.
 */
export class Keeper {
  readonly #gpu: Gpu;
  readonly #stills: StillPresenter;
  readonly #scheduler: Scheduler<Surface>;
  readonly #restTimer: RestTimer;
  /** Distant surfaces with a canvas, oldest first, and whether each has scrolled away. */
  readonly #offscreen = new Map<Surface, boolean>();

  constructor(gpu: Gpu, stills: StillPresenter, scheduler: Scheduler<Surface>) {
    this.#gpu = gpu;
    this.#stills = stills;
    this.#scheduler = scheduler;
    this.#restTimer = new RestTimer(scheduler, (surfaces) => this.#onRest(surfaces));
  }

  /** It has a new picture. */
  drawn(surface: Surface, now: number): void {
    if (!OwnCanvas.of(surface)) return;
    this.#restTimer.restart(surface, now);
    if (surface.place === 'far') this.left(surface, false);
  }

  /** It has changed where nobody sees it. A script may do that in each frame, so drawing waits. */
  outdated(surface: Surface): void {
    surface.outdated = true;
    this.#restTimer.restart(surface, this.#scheduler.now());
  }

  left(surface: Surface, scrolledAway: boolean): void {
    this.#offscreen.delete(surface);
    if (!OwnCanvas.of(surface)) return;
    this.#offscreen.set(surface, scrolledAway);
    this.#scheduler.setAlarm(this.#trim, 0);
  }

  returned(surface: Surface): void {
    this.#offscreen.delete(surface);
  }

  forget(surface: Surface): void {
    this.#offscreen.delete(surface);
    this.#restTimer.cancel(surface);
  }

  #onRest(surfaces: Surface[]): void {
    const outdated = surfaces.filter((surface) => surface.outdated);
    for (const surface of outdated) this.#scheduler.enqueue(surface, 'idle');
    this.#stills.takeOver(surfaces.filter((surface) => !surface.outdated));
    this.keepBudget();
  }

  /** Frees distant still images, and then textures, until all are within the budget. */
  keepBudget(): void {
    const { store } = this.#stills;
    store.evict();
    this.#gpu.evict(Math.max(0, this.#gpu.settings.memoryBudget - store.bytes));
  }

  /** Distant canvases beyond their bounds become stills where they can, and else are cleared. */
  readonly #trim = (): void => {
    for (const surface of this.#offscreen.keys()) {
      if (!OwnCanvas.of(surface)) this.#offscreen.delete(surface);
    }
    if (!this.#surplus().length) return;
    this.#stills.takeOver([...this.#offscreen.keys()]);
    for (const surface of this.#surplus()) surface.clear();
    this.keepBudget();
  };

  /** The oldest canvases, beyond what the bounds allow. The newest always stays. */
  #surplus(): Surface[] {
    const limit = this.#gpu.settings.memoryBudget * OFFSCREEN_SHARE;
    const surplus: Surface[] = [];
    let [bytes, scrolled] = [0, 0];
    for (const [surface, scrolledAway] of [...this.#offscreen].reverse()) {
      if (surface.pending) continue;
      const isNewest = bytes === 0;
      bytes += canvasBytes(surface);
      if (scrolledAway) scrolled++;
      const tooMany = scrolledAway && scrolled > MAX_SCROLLED_AWAY;
      if (tooMany || (bytes > limit && !isNewest)) surplus.push(surface);
    }
    return surplus;
  }
}

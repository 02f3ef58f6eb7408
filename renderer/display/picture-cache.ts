import type { Settings } from '../gl/gpu.js';
import type { OnDemand } from './on-demand.js';
import { OwnCanvas } from './own-canvas.js';
import type { StillPresenter } from './presenters/still.js';
import { RestTimer } from './rest-timer.js';
import type { Scheduler } from './scheduler.js';
import type { Surface } from './surface.js';

/** The canvases of elements far from the viewport may take this share of the memory budget. */
const OFFSCREEN_SHARE = 1 / 8;
/** In Chromium 156, the work for a frame grows with the square of the canvases on the page. */
const MAX_SCROLLED_AWAY = 128;

const canvasBytes = (surface: Surface): number => OwnCanvas.of(surface)?.bytes ?? 0;

export interface PictureCacheOptions {
  settings: Settings;
  stills: OnDemand<StillPresenter>;
  scheduler: Scheduler<Surface>;
  /** Still images may have been added, so memory may be over the budget. */
  onGrowth(): void;
}

/**
 * Holds pictures once they are drawn. A picture at rest moves from its canvas into a still image,
 * and a picture far from the viewport stays while there is room.
 */
export class PictureCache {
  readonly #options: PictureCacheOptions;
  readonly #restTimer: RestTimer;
  /** Distant surfaces with a canvas, oldest first. */
  readonly #offscreen = new Map<Surface, { scrolledAway: boolean }>();

  constructor(options: PictureCacheOptions) {
    this.#options = options;
    this.#restTimer = new RestTimer(options.scheduler, (surfaces) => this.#onRest(surfaces));
  }

  onDrawn(surface: Surface, now: number): void {
    if (!OwnCanvas.of(surface)) return;
    this.#restTimer.restart(surface, now);
    if (surface.place === 'far') this.onLeave(surface, { scrolledAway: false });
  }

  /** Puts off drawing a distant surface until it rests: a script may change it in every frame. */
  markOutdated(surface: Surface): void {
    surface.outdated = true;
    this.#restTimer.restart(surface, this.#options.scheduler.now());
  }

  /** The surface is far from the viewport: it has scrolled away, or else it has no box. */
  onLeave(surface: Surface, cause: { scrolledAway: boolean }): void {
    this.#offscreen.delete(surface);
    if (!OwnCanvas.of(surface)) return;
    this.#offscreen.set(surface, cause);
    this.#options.scheduler.setAlarm(this.#trim, 0);
  }

  onReturn(surface: Surface): void {
    this.#offscreen.delete(surface);
  }

  forget(surface: Surface): void {
    this.#offscreen.delete(surface);
    this.#restTimer.cancel(surface);
  }

  #onRest(surfaces: Surface[]): void {
    const { scheduler, stills, onGrowth } = this.#options;
    const outdated = surfaces.filter((surface) => surface.outdated);
    for (const surface of outdated) scheduler.enqueue(surface, 'idle');
    stills.use((presenter) => {
      presenter.takeOver(surfaces.filter((surface) => !surface.outdated));
      onGrowth();
    });
  }

  /** Distant canvases beyond their bounds become stills where they can, and else are cleared. */
  readonly #trim = (): void => {
    for (const surface of this.#offscreen.keys()) {
      if (!OwnCanvas.of(surface)) this.#offscreen.delete(surface);
    }
    if (!this.#surplus().length) return;
    this.#options.stills.request()?.takeOver([...this.#offscreen.keys()]);
    for (const surface of this.#surplus()) surface.clear();
    this.#options.onGrowth();
  };

  /** The oldest canvases, beyond what the bounds allow. The newest always stays. */
  #surplus(): Surface[] {
    const limit = this.#options.settings.memoryBudget * OFFSCREEN_SHARE;
    const surplus: Surface[] = [];
    let [bytes, scrolled] = [0, 0];
    for (const [surface, { scrolledAway }] of [...this.#offscreen].reverse()) {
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

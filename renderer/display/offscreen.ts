import { OwnCanvas } from './own-canvas.js';
import type { Surface } from './surface.js';

/** Chromium's work for a frame grows with the square of the canvases on the page. */
const MAX_SCROLLED_AWAY = 192;

/** The canvases of surfaces that are far from the viewport. They stay while there is room. */
export class OffscreenCanvases {
  /** Oldest first, with their bytes. */
  readonly #surfaces = new Map<Surface, number>();
  /** Those of them that were not hidden, nor drawn on request. */
  readonly #scrolledAway = new Set<Surface>();
  #bytes = 0;

  add(surface: Surface, scrolledAway: boolean): void {
    this.delete(surface);
    const bytes = OwnCanvas.of(surface)?.bytes;
    if (!bytes) return;
    this.#surfaces.set(surface, bytes);
    this.#bytes += bytes;
    if (scrolledAway) this.#scrolledAway.add(surface);
  }

  delete(surface: Surface): void {
    this.#bytes -= this.#surfaces.get(surface) ?? 0;
    this.#surfaces.delete(surface);
    this.#scrolledAway.delete(surface);
  }

  /** Clears the oldest until at most `limit` bytes are left. The newest always stays. */
  trim(limit: number): void {
    for (const oldest of this.#scrolledAway) {
      if (this.#scrolledAway.size <= MAX_SCROLLED_AWAY) break;
      this.#clear(oldest);
    }
    for (const oldest of this.#surfaces.keys()) {
      if (this.#bytes <= limit || this.#surfaces.size === 1) break;
      this.#clear(oldest);
    }
  }

  #clear(surface: Surface): void {
    this.delete(surface);
    surface.clear();
  }
}

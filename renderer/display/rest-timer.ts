import type { Alarms } from './scheduler.js';
import type { Surface } from './surface.js';

/** A picture is at rest when it has not changed for this long. */
const REST_MS = 1000;
/** Surfaces that come to rest within this long of each other are reported together. */
const SLACK_MS = 250;
/** A batch holds about this many pixels at most, and the next follows after a frame's time. */
const BATCH_AREA = 1024 * 1024;
const PAUSE_MS = 20;

/** Reports the surfaces that have stopped changing. */
export class RestTimer {
  readonly #scheduler: Alarms;
  readonly #onRest: (surfaces: Surface[]) => void;
  /** When each surface will have rested. */
  readonly #deadlines = new Map<Surface, number>();

  constructor(scheduler: Alarms, onRest: (surfaces: Surface[]) => void) {
    this.#scheduler = scheduler;
    this.#onRest = onRest;
  }

  restart(surface: Surface, now: number): void {
    if (!this.#deadlines.size) this.#scheduler.setAlarm(this.#ring, REST_MS);
    this.#deadlines.set(surface, now + REST_MS);
  }

  cancel(surface: Surface): void {
    this.#deadlines.delete(surface);
    if (!this.#deadlines.size) this.#scheduler.clearAlarm(this.#ring);
  }

  readonly #ring = (): void => {
    const now = this.#scheduler.now();
    const rested: Surface[] = [];
    let area = 0;
    let next = Infinity;
    for (const [surface, deadline] of this.#deadlines) {
      if (deadline <= now + SLACK_MS && area < BATCH_AREA) {
        this.#deadlines.delete(surface);
        rested.push(surface);
        area += surface.area;
      } else {
        next = Math.min(next, deadline);
      }
    }
    if (next < Infinity) this.#scheduler.setAlarm(this.#ring, Math.max(next - now, PAUSE_MS));
    if (rested.length) this.#onRest(rested);
  };
}

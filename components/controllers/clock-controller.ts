import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from './host.js';

export interface ClockSettings {
  readonly time?: number;
  readonly motion?: string;
}

const connectedHosts = new Set<Host>();
let reducedMotion: MediaQueryList | undefined;

function prefersReducedMotion(): boolean {
  if (!reducedMotion) {
    reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    reducedMotion.addEventListener('change', () => {
      for (const host of connectedHosts) host.requestUpdate();
    });
  }
  return reducedMotion.matches;
}

/** An element's time, which its effects and its source's animation follow. */
export class ClockController implements ReactiveController {
  readonly #host: Host;
  readonly #settings: ClockSettings;
  /** The time was `#base` at the moment `#since`. Without that, it stands still or is unread. */
  #base = 0;
  #since?: number;

  constructor(host: Host, settings: ClockSettings) {
    this.#host = host;
    this.#settings = settings;
    host.addController(this);
  }

  hostConnected(): void {
    connectedHosts.add(this.#host);
  }

  hostDisconnected(): void {
    connectedHosts.delete(this.#host);
  }

  /** The user wants no motion, and the element heeds that. */
  get reduced(): boolean {
    return this.#settings.motion !== 'always' && prefersReducedMotion();
  }

  get paused(): boolean {
    return this.#host.hasAttribute('paused');
  }

  /** It stands at the time that is set, so that a picture is reproducible. */
  get pinned(): boolean {
    return this.#settings.time !== undefined && this.paused;
  }

  get running(): boolean {
    return !this.paused && !this.reduced;
  }

  /** Goes to the time that is set. */
  seek(): void {
    this.#base = this.#settings.time ?? 0;
    this.#since = undefined;
  }

  /** Milliseconds. It starts when it is first read. */
  read(now: number): number {
    if (this.pinned) this.seek();
    const time = this.#base + Math.max(0, now - (this.#since ?? now));
    if (this.running) {
      this.#since ??= now;
    } else {
      this.#base = time;
      this.#since = undefined;
    }
    return time;
  }
}

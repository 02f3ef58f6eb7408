import { PLAY_STATE_PROPERTY } from '../css/properties.js';
import {
  observeRestyles,
  type RestyleListener,
  unobserveRestyles,
} from '../dom/restyle-observer.js';

const isPaused = (value: string): boolean => value.trim().toLowerCase() === 'paused';

/** Follows `--fx-play-state`. An element's view hears it only near the viewport; this can anywhere. */
export class PlayState implements RestyleListener {
  paused = false;
  /** The property has been read. */
  known = false;
  readonly #host: Element;
  readonly #onChange: () => void;
  #observing = false;

  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Takes the value that the view has read, which may be older than ours. */
  report(value: string): void {
    if (isPaused(value) !== this.paused) this.restyled();
    this.known = true;
  }

  /** Follows the property wherever the element is, for what must end on time and no sooner. */
  observe(): void {
    if (this.#observing || !this.#host.isConnected) return;
    this.#observing = true;
    observeRestyles(this.#host, this);
    this.restyled();
  }

  unobserve(): void {
    if (this.#observing) unobserveRestyles(this);
    this.#observing = false;
    this.#set(false);
  }

  restyled(): 'done' {
    this.#set(isPaused(getComputedStyle(this.#host).getPropertyValue(PLAY_STATE_PROPERTY)));
    this.known = true;
    // The end of a pause must be heard wherever the element has gone by then.
    if (this.paused) this.observe();
    return 'done';
  }

  #set(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.#onChange();
  }
}

/** One listener for some types of event, on targets that may change. It captures. */
export class Listeners {
  readonly #types: readonly string[];
  readonly #listener: (event: PointerEvent) => void;
  #targets: readonly EventTarget[] = [];
  #listening?: AbortController;

  constructor(types: readonly string[], listener: (event: PointerEvent) => void) {
    this.#types = types;
    this.#listener = listener;
  }

  listenTo(...targets: EventTarget[]): void {
    const old = this.#targets;
    if (targets.length === old.length && targets.every((target, i) => target === old[i])) return;
    this.#targets = targets;
    this.#listening?.abort();
    this.#listening = new AbortController();
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    for (const target of targets) {
      for (const type of this.#types) {
        target.addEventListener(type, this.#listener as EventListener, options);
      }
    }
  }
}

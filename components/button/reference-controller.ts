import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from '../core/host.js';
import { idsIn, type ReferenceObserver, referenceObserverOf, type Referrer } from './references.js';

export const ID_ATTRIBUTES = [
  'id',
  'aria-labelledby',
  'aria-describedby',
  'aria-controls',
  'popovertarget',
  'commandfor',
];

/** Updates a button when an element that it names by id, or a label for it, comes or goes. */
export class ReferenceController implements ReactiveController, Referrer {
  ids: readonly string[] = [];
  readonly #host: Host;
  #observer?: ReferenceObserver;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const host = this.#host;
    this.ids = ID_ATTRIBUTES.flatMap((attribute) => idsIn(host, attribute));
    const isNeeded = this.ids.length > 0 && host.isConnected;
    this.#follow(isNeeded ? referenceObserverOf(host.getRootNode()) : undefined);
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  referencesChanged(): void {
    this.#host.requestUpdate();
  }

  #follow(observer: ReferenceObserver | undefined): void {
    if (observer === this.#observer) return;
    this.#observer?.delete(this);
    this.#observer = observer;
    observer?.add(this);
  }
}

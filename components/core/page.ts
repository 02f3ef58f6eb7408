// What happens to the page as a whole, and the connected elements that must hear of it.
import { onDefinition } from '../../chain/registry.js';
import { scriptsPending } from '../dom/page-scripts.js';
import { perOwner } from '../dom/per-owner.js';
import type { Host } from './host.js';

export interface PageListener {
  readonly host: Host;
  /** An effect has been defined, or no more are to be expected. */
  definitionsChanged(): void;
}

const listeners = new Set<PageListener>();

const followDefinitions = perOwner((page: Document) => {
  const notifyAll = (): void => listeners.forEach((listener) => listener.definitionsChanged());
  onDefinition(notifyAll);
  if (scriptsPending()) page.addEventListener('DOMContentLoaded', notifyAll);
});

/** When a frame is removed, its elements get no `disconnectedCallback`, and its observers go silent. */
const followUnloading = perOwner((frame: Document) => {
  frame.defaultView?.addEventListener('pagehide', ({ persisted }) => {
    if (persisted) return;
    for (const { host } of listeners) {
      if (host.ownerDocument === frame) host.disconnectedCallback();
    }
  });
});

export function observePage(listener: PageListener): void {
  listeners.add(listener);
  followDefinitions(document);
  const owner = listener.host.ownerDocument;
  if (owner !== document) followUnloading(owner);
}

export function unobservePage(listener: PageListener): void {
  listeners.delete(listener);
}

/** Cached, since `MediaQueryList.matches` is slow, and each element asks several times a frame. */
let reducedMotion: boolean | undefined;

function followReducedMotion(): boolean {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  query.addEventListener('change', () => {
    reducedMotion = query.matches;
    for (const { host } of listeners) host.requestUpdate();
  });
  return query.matches;
}

export function prefersReducedMotion(): boolean {
  reducedMotion ??= followReducedMotion();
  return reducedMotion;
}

// Reports an element's clicks before a page's listener can stop their propagation.

const listeners = new WeakMap<EventTarget, (event: Event) => void>();

function onWindowClick(event: Event): void {
  for (const target of event.composedPath()) listeners.get(target)?.(event);
}

/**
 * Calls `listener` as a click that is bound for `element` sets out from the window, and again at the
 * element, since the window cannot see into a closed shadow root. Call this again with the same
 * listener when the element may have moved to another document.
 */
export function observeClicks(element: Element, listener: (event: Event) => void): void {
  listeners.set(element, listener);
  element.addEventListener('click', listener, true);
  element.ownerDocument.defaultView?.addEventListener('click', onWindowClick, true);
}

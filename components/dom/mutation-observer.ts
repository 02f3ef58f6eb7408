// One observer for the attributes and children of all elements. Effects can be defined at any time,
// and `observedAttributes` is read only once, so their parameters' attributes are heard here.

export interface MutationListener {
  attributeChanged(name: string): void;
  childrenChanged(): void;
}

const listeners = new WeakMap<Node, MutationListener>();
let observer: MutationObserver | undefined;

function dispatch(records: MutationRecord[]): void {
  for (const { target, attributeName } of records) {
    const listener = listeners.get(target);
    if (attributeName) listener?.attributeChanged(attributeName);
    else listener?.childrenChanged();
  }
}

/** An element has one listener at a time. */
export function observeMutations(element: Element, listener: MutationListener): void {
  if (listeners.get(element) === listener) return;
  listeners.set(element, listener);
  observer ??= new MutationObserver(dispatch);
  observer.observe(element, { attributes: true, childList: true });
}

/** A MutationObserver cannot let go of one target, so the element's records are dropped instead. */
export function unobserveMutations(element: Element, listener: MutationListener): void {
  if (listeners.get(element) === listener) listeners.delete(element);
}

/** Delivers the mutations now that would come in a microtask. */
export function flushMutations(): void {
  if (observer) dispatch(observer.takeRecords());
}

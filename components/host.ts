import type { ReactiveElement } from '@lit/reactive-element';
import type { Options } from './options.js';
import type { Problems } from './base/problems.js';

/** What an element shares with its controllers, and keeps from its users. */
export interface Host {
  readonly element: ReactiveElement;
  /** In the shadow root. It fills the content box, and holds the canvas. */
  readonly box: HTMLElement;
  readonly options: Options;
  readonly problems: Problems;
  /** The picture may have changed. */
  invalidate(): void;
  /** Time has moved the picture on, which matters only if it can be seen. Tells whether it can. */
  advance(): boolean;
}

/** The parent in the flat tree, which events and inheritance follow. */
function parentOf(element: Element): Element | undefined {
  return (
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host
  );
}

/** An element and all above it. */
export function ancestry(element: Element): Element[] {
  const path: Element[] = [];
  for (let at: Element | undefined = element; at; at = parentOf(at)) path.push(at);
  return path;
}

/** Makes one value for each owner, when it is first asked for. */
export function onePer<Owner extends object, T>(create: (owner: Owner) => T): (owner: Owner) => T {
  const values = new WeakMap<Owner, T>();
  return (owner) => {
    if (!values.has(owner)) values.set(owner, create(owner));
    return values.get(owner)!;
  };
}

/** The parent in the flat tree, which events and inheritance follow. */
export function parentOf(element: Element): Element | undefined {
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

/** The document and the shadow roots that a path of ancestors runs through. */
export function rootsOf(path: readonly Element[]): Node[] {
  return path.filter((element) => !element.parentElement).map((top) => top.getRootNode());
}

/** Finds the watchers that depend on an element, so that a change elsewhere costs them nothing. */
export class Dependents<Watcher> {
  readonly #byElement = new WeakMap<Node, Set<Watcher>>();
  readonly #byWatcher = new Map<Watcher, readonly Element[]>();

  /** Replaces the elements that a watcher depends on. */
  set(watcher: Watcher, elements: readonly Element[]): void {
    const old = this.#byWatcher.get(watcher);
    if (old?.length === elements.length && old.every((one, i) => one === elements[i])) return;
    this.delete(watcher);
    this.#byWatcher.set(watcher, elements);
    for (const element of elements) {
      const watchers = this.#byElement.get(element) ?? new Set();
      this.#byElement.set(element, watchers.add(watcher));
    }
  }

  has(watcher: Watcher): boolean {
    return this.#byWatcher.has(watcher);
  }

  /** Whether any watcher depends on a node. */
  hasAny(node: Node): boolean {
    return !!this.#byElement.get(node)?.size;
  }

  delete(watcher: Watcher): void {
    for (const element of this.#byWatcher.get(watcher) ?? []) {
      this.#byElement.get(element)!.delete(watcher);
    }
    this.#byWatcher.delete(watcher);
  }

  of(node: Node): Watcher[] {
    return [...(this.#byElement.get(node) ?? [])];
  }

  all(): Watcher[] {
    return [...this.#byWatcher.keys()];
  }
}

// The elements that a button names by id, and those that name it. Either may come after the button.
import { perOwner } from '../dom/per-owner.js';

export interface Referrer {
  /** The ids that the referrer names, and its own. */
  readonly ids: readonly string[];
  /** An element with one of those ids, or a label for one, has come or gone. */
  referencesChanged(): void;
}

const REFERABLE = '[id], label[for]';

export function idsIn(element: Element, attribute: string): string[] {
  return element.getAttribute(attribute)?.match(/\S+/g) ?? [];
}

/** An id cannot cross into a shadow root, but a reference to its element can. */
export function elementById(near: Element, id: string | null): Element | null {
  // The root of a detached element has no such method.
  const root = near.getRootNode() as Partial<Document>;
  return (id && root.getElementById?.(id)) || null;
}

function touchedIds(records: MutationRecord[]): Set<string | null> {
  const ids = new Set<string | null>();
  const note = (element: Element): void => {
    ids.add(element.getAttribute('id')).add(element.getAttribute('for'));
  };
  for (const { type, target, oldValue, addedNodes, removedNodes } of records) {
    if (type === 'attributes') note(target as Element);
    ids.add(oldValue);
    for (const node of [...addedNodes, ...removedNodes]) {
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      note(node as Element);
      (node as Element).querySelectorAll(REFERABLE).forEach(note);
    }
  }
  return ids;
}

/** One observer for a document or a shadow root, which runs only while it has referrers. */
class ReferenceObserver {
  readonly #root: Node;
  readonly #referrers = new Set<Referrer>();
  readonly #observer = new MutationObserver((records) => this.#notify(touchedIds(records)));

  constructor(root: Node) {
    this.#root = root;
  }

  add(referrer: Referrer): void {
    if (!this.#referrers.size) {
      const attributes = { attributeFilter: ['id', 'for'], attributeOldValue: true };
      this.#observer.observe(this.#root, { subtree: true, childList: true, ...attributes });
    }
    this.#referrers.add(referrer);
  }

  delete(referrer: Referrer): void {
    this.#referrers.delete(referrer);
    if (!this.#referrers.size) this.#observer.disconnect();
  }

  #notify(ids: Set<string | null>): void {
    ids.delete(null);
    if (!ids.size) return;
    for (const referrer of this.#referrers) {
      if (referrer.ids.some((id) => ids.has(id))) referrer.referencesChanged();
    }
  }
}

export type { ReferenceObserver };

export const referenceObserverOf = perOwner((root: Node) => new ReferenceObserver(root));

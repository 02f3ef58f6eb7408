export interface PageObserverOptions {
  isWanted(element: Element): boolean;
  /** Gets the wanted elements that have come together. An element may come more than once. */
  onElements(elements: Element[]): void;
}

/**
 * Finds elements in the document and in its shadow roots, now and when they are added. A closed root
 * is out of reach if it was attached before this call, or by the parser.
 */
export function observePage({ isWanted, onElements }: PageObserverOptions): void {
  const observer = new MutationObserver((records) => {
    search(records.flatMap(({ addedNodes }) => [...addedNodes]));
  });

  function observe(root: Document | ShadowRoot): void {
    observer.observe(root, { childList: true, subtree: true });
  }

  function collect(root: Node, found: Element[]): void {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let node: Node | null = root; node; node = walker.nextNode()) {
      const element = node as Element;
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      if (isWanted(element)) {
        found.push(element);
      } else if (element.shadowRoot) {
        observe(element.shadowRoot);
        collect(element.shadowRoot, found);
      }
    }
  }

  function search(roots: Node[]): void {
    const found: Element[] = [];
    for (const root of roots) collect(root, found);
    onElements(found);
  }

  // No observer reports a new shadow root, and a closed one can be reached in no other way.
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options): ShadowRoot {
    const root = attachShadow.call(this, options);
    if (!isWanted(this)) observe(root);
    return root;
  };

  observe(document);
  search([document]);
  // The parser may attach a declarative shadow root after its host has been seen.
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', () => search([document]));
  }
}

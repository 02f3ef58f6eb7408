/** Registers an element, unless another copy of the library has, or there is no page. */
export function defineElement(name: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined' || !globalThis.customElements) return;
  if (!customElements.get(name)) customElements.define(name, element);
}

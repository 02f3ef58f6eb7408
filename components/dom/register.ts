import { shared } from '../../chain/shared.js';

const state = shared('defining', () => ({ defining: false }));

/** Registers an element, unless another copy of the library has, or there is no page. */
export function defineElement(name: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined' || !globalThis.customElements) return;
  if (customElements.get(name)) return;
  state.defining = true;
  customElements.define(name, element);
  state.defining = false;
}

/** The elements that are being upgraded just now were on the page before their script. */
export function isDefiningElement(): boolean {
  return state.defining;
}

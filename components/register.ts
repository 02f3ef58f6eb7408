import { allDefinitions, findDefinition, onDefinition } from '../chain/registry.js';
import { EFFECT_PROPERTY, registerParameters, registerProperty } from './css-properties.js';

let started = false;

/** Registers an element, unless another copy of the library has, or there is no page to show it on. */
export function defineElement(name: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined' || !globalThis.customElements || customElements.get(name)) return;
  if (!started) {
    started = true;
    registerProperty(EFFECT_PROPERTY, '*', 'none');
    allDefinitions().forEach(registerParameters);
    onDefinition((effect) => {
      const definition = findDefinition(effect);
      if (definition) registerParameters(definition);
    });
  }
  customElements.define(name, element);
}

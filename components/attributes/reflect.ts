// Properties that are views of attributes, as those of built-in elements are. Lit's own reflection
// lags by a microtask, in which `disabled` would not yet disable.
import type { PropertyTable, ReflectedAttribute } from './table.js';

/** What such a property can be set to. `null` and `undefined` remove the attribute. */
export type Settable<T = string | number> = T | null | undefined;

function read(
  element: Element,
  { name, type }: ReflectedAttribute,
): string | number | boolean | null {
  const text = element.getAttribute(name);
  if (type.reflectsAs === 'boolean') return text !== null;
  const isNumber = type.reflectsAs === 'number' && !!text?.trim() && !Number.isNaN(Number(text));
  return isNumber ? Number(text) : text;
}

function write(element: Element, { name, type }: ReflectedAttribute, value: unknown): void {
  if (type.reflectsAs === 'boolean') {
    // Frameworks hand a bare attribute over as an empty string.
    element.toggleAttribute(name, value === '' || !!value);
  } else if (value === null || value === undefined || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? '' : String(value));
  }
}

/** Gives a class a property for each attribute. An absent one reads as `null` or `false`. */
export function reflect(prototype: Element, table: PropertyTable): void {
  for (const [property, attribute] of Object.entries(table)) {
    if (attribute.ownAccessors) continue;
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: Element) {
        return read(this, attribute);
      },
      set(this: Element, value: unknown) {
        write(this, attribute, value);
      },
    });
  }
}

/** Sets or removes an attribute, unless it has that value already. */
export function syncAttribute(element: Element, name: string, value: Settable<string>): void {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
}

/** A property that was set before its element was upgraded hides the class's. This sets it again. */
export function upgradeProperties(element: HTMLElement): void {
  const prototype = Object.getPrototypeOf(element) as object;
  for (const name of Object.keys(element)) {
    const value: unknown = Reflect.get(element, name);
    // Lit hides a method of its own, and deleting a property makes every access to the element slow.
    if (!(name in prototype) || typeof value === 'function') continue;
    if (Reflect.deleteProperty(element, name)) Reflect.set(element, name, value);
  }
}

export type AttributeKind = 'string' | 'number' | 'boolean';

/** What a property that mirrors an attribute can be set to. `null` and `undefined` remove the attribute. */
export type Settable<T = string | number> = T | null | undefined;

/** As in HTML: `crossOrigin` and `formAction` have no hyphen, but `hoverEffect` has. */
const attributeOf = (property: string): string =>
  property.replace(/[A-Z]/g, /^(cross|form)/.test(property) ? '$&' : '-$&').toLowerCase();

/**
 * Gives a class properties that are views of its attributes, as those of built-in elements are, and gives back the
 * attributes' names. Lit's own reflection lags by a microtask, in which `disabled` would not yet disable.
 * An absent attribute reads as `null` or `false`. A number that is written with a unit reads as its text.
 */
export function reflect(prototype: Element, kinds: Record<string, AttributeKind>): string[] {
  return Object.entries(kinds).map(([property, kind]) => {
    const name = attributeOf(property);
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: Element) {
        const text = this.getAttribute(name);
        return kind === 'boolean'
          ? text !== null
          : kind === 'number' && text?.trim() && !isNaN(+text)
            ? +text
            : text;
      },
      set(this: Element, value: unknown) {
        // Frameworks hand a bare attribute over as an empty string.
        if (kind === 'boolean') this.toggleAttribute(name, value === '' || !!value);
        else if (value === null || value === undefined || value === false)
          this.removeAttribute(name);
        else this.setAttribute(name, value === true ? '' : String(value));
      },
    });
    return name;
  });
}

/** A property that was set before the element was upgraded hides the class's own. This sets it again, properly. */
export function upgradeProperties(element: HTMLElement): void {
  const properties = element as unknown as Record<string, unknown>;
  for (const name of Object.keys(element)) {
    const value = properties[name];
    if (name in Object.getPrototypeOf(element) && delete properties[name])
      Reflect.set(element, name, value);
  }
}

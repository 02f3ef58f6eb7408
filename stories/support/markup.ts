import type { Attributes } from './samples.js';

const present = (attributes: Attributes): [string, string][] =>
  Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => [name, value === true ? '' : String(value)]);

/** Makes these the element's only attributes, and leaves alone those that are right already. */
export function setAttributes(element: Element, attributes: Attributes): void {
  const wanted = new Map(present(attributes));
  for (const name of element.getAttributeNames())
    if (!wanted.has(name)) element.removeAttribute(name);
  for (const [name, value] of wanted)
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The HTML of an `<fx-sprite>`, with an attribute on each line where it is long. */
export function spriteMarkup(attributes: Attributes): string {
  const parts = present(attributes).map(([name, value]) =>
    attributes[name] === true
      ? name
      : `${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`,
  );
  return `<fx-sprite ${parts.join(parts.join(' ').length > 80 ? '\n  ' : ' ')}></fx-sprite>`;
}

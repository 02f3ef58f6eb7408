// For some properties, `getComputedStyle` gives the pixels of the layout. A replica needs what the
// page has asked for, such as `auto` or `1fr`: pixels are rounded, and stop margins from collapsing.
import { SIDES } from '../lengths.js';

export const LAID_OUT = new Set([
  ...['width', 'height', 'grid-template-columns', 'grid-template-rows'],
  ...SIDES.flatMap((side) => [side, `margin-${side}`, `padding-${side}`]),
]);

/**
 * Firefox 153 has no `computedStyleMap`. A pseudo-element that has no box gives computed values, and
 * can inherit its element's.
 */
const BOXLESS = '::-moz-progress-bar';
const INHERITING = `:not(progress)${BOXLESS} { ${[...LAID_OUT].map((name) => `${name}: inherit`).join(';')} }`;

const inheritingSheets = new WeakMap<Document, CSSStyleSheet>();

function inheritedByBoxless(element: Element): CSSStyleDeclaration {
  const page = element.ownerDocument;
  const root = element.getRootNode() as Document | ShadowRoot;
  let sheet = inheritingSheets.get(page);
  if (!sheet) {
    sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(INHERITING);
    inheritingSheets.set(page, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  return getComputedStyle(element, BOXLESS);
}

/** Gives the computed value of a property among {@link LAID_OUT}. */
export function computedValuesOf(element: Element): (name: string) => string {
  if (element.computedStyleMap) {
    const map = element.computedStyleMap();
    return (name) => String(map.get(name));
  }
  const style = inheritedByBoxless(element);
  return (name) => style.getPropertyValue(name);
}

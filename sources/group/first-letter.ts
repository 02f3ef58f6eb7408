// Once a script has read an element's `::first-letter`, WebKitGTK 2.50 builds that element's boxes anew
// at its next restyle. Inside an inline box, each time leaves one more fragment of that box behind. So
// there the style is read only where a stylesheet may set it.
import { isWebKit } from '../browser.js';
import { perSheet } from './per-sheet.js';

/** Stands for the selectors of a sheet from another origin, or of one that has yet to load. */
const UNKNOWN = '';
/** With these, `matches()` cannot tell whom a selector styles. */
const OUT_OF_CONTEXT = /&|:host|::/;

/** Selectors that match at least the elements whose first letter a rule styles. */
function subjectsOf(rule: CSSRule): string[] {
  const { styleSheet, selectorText, cssRules, cssText } = rule as CSSImportRule & CSSStyleRule;
  if (styleSheet !== undefined) return styleSheet ? subjectsIn(styleSheet) : [UNKNOWN];
  if (!cssText.includes('first-letter')) return [];
  if (!selectorText) return [...(cssRules ?? [])].flatMap(subjectsOf);
  const subject = selectorText.replaceAll('::first-letter', ':is(*)');
  return [cssRules?.length || OUT_OF_CONTEXT.test(subject) ? '*' : subject];
}

const subjectsIn = perSheet<string[]>((rules) => [...rules].flatMap(subjectsOf), [UNKNOWN]);

/** Whether an element's `::first-letter` is worth reading. */
export function mayStyleFirstLetter(element: Element): boolean {
  if (!isWebKit()) return true;
  const own = element.getRootNode() as Document | ShadowRoot;
  const roots = new Set([element.ownerDocument, own, element.shadowRoot ?? own]);
  const sheets = [...roots].flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets]);
  const isInInline = (): boolean =>
    getComputedStyle(element.parentElement ?? element).display === 'inline';
  return sheets
    .flatMap(subjectsIn)
    .some((subject) => (subject === UNKNOWN ? !isInInline() : element.matches(subject)));
}

// Once a script has read an element's `::first-letter`, WebKitGTK 2.50 builds that element's boxes anew
// at its next restyle. Inside an inline box, each time leaves one more fragment of that box behind. So
// there the style is read only where a stylesheet may set it.
import { isWebKit } from '../browser.js';
import { perSheet } from './per-sheet.js';

type Finding = 'mentioned' | 'unreadable';

function searchRule(rule: CSSRule): Finding[] {
  const { styleSheet, cssText } = rule as CSSImportRule;
  if (styleSheet) return search(styleSheet);
  // An import that has yet to load.
  if (styleSheet === null) return ['unreadable'];
  return cssText.includes('first-letter') ? ['mentioned'] : [];
}

const search = perSheet<Finding[]>((rules) => [...rules].flatMap(searchRule), ['unreadable']);

/** Whether an element's `::first-letter` is worth reading. */
export function mayStyleFirstLetter(element: Element): boolean {
  if (!isWebKit()) return true;
  const own = element.getRootNode() as Document | ShadowRoot;
  const roots = new Set([element.ownerDocument, own, element.shadowRoot ?? own]);
  const sheets = [...roots].flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets]);
  const findings = sheets.flatMap(search);
  if (findings.includes('mentioned')) return true;
  const isInInline = getComputedStyle(element.parentElement ?? element).display === 'inline';
  return findings.includes('unreadable') && !isInInline;
}

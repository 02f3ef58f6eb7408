import { memo } from '../../chain/memo.js';
import { perOwner } from '../dom/per-owner.js';

/** Elements with equal styles share their sheets. A sheet belongs to one document. */
const sheetsOf = perOwner((owner: Document) =>
  memo((text) => {
    const sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  }),
);

/** Gives a shadow root these stylesheets, unless it has them already. */
export function adoptStyles(root: ShadowRoot, texts: readonly string[]): void {
  const sheets = texts.filter(Boolean).map(sheetsOf(root.ownerDocument));
  const old = root.adoptedStyleSheets;
  if (sheets.length === old.length && sheets.every((sheet, i) => sheet === old[i])) return;
  root.adoptedStyleSheets = sheets;
}

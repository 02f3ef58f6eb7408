import { memo } from '../../chain/memo.js';
import { perOwner } from '../dom/per-owner.js';

/** Elements with equal styles share their sheets. A sheet belongs to one document. */
export const sheetsOf = perOwner((owner: Document) =>
  memo((text) => {
    const sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  }),
);

/** What each root was last given. Reading `adoptedStyleSheets` back is slow. */
const adopted = new WeakMap<ShadowRoot, { owner: Document; texts: readonly string[] }>();

/** Gives a shadow root these stylesheets, unless it has them already. */
export function adoptStyles(root: ShadowRoot, texts: readonly string[]): void {
  const owner = root.ownerDocument;
  const old = adopted.get(root);
  const sameTexts =
    old?.texts.length === texts.length && texts.every((text, i) => text === old.texts[i]);
  if (sameTexts && old.owner === owner) return;
  adopted.set(root, { owner, texts });
  root.adoptedStyleSheets = texts.filter(Boolean).map(sheetsOf(owner));
}

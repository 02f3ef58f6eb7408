// In an image, Firefox 153 gives controls no theme, so firefox-controls.css draws that.
import { assign, type Declarations } from './styles.js';

/** How far below the baseline the theme puts the bottom of a box to tick. */
const TICK_BOX_DESCENT = '2px';

/** For a control that has the browser's look on the page. */
export function prepareForTheme(
  copy: HTMLElement,
  style: CSSStyleDeclaration,
  declarations: Declarations,
): void {
  declarations.set('--accent', style.accentColor === 'auto' ? 'AccentColor' : style.accentColor);
  // The theme covers an inner shadow.
  if (style.boxShadow.includes('inset')) declarations.set('box-shadow', 'none');
  declarations.set('--padding-right', style.paddingRight);
  copy.toggleAttribute('data-outlined', declarations.get('outline-style') !== 'none');
  if (!copy.matches('[type=checkbox], [type=radio]')) return;
  // Without a theme, its margin stands on the baseline. The copy is measured without one too.
  assign(declarations, { appearance: 'none' });
  if (style.verticalAlign !== 'baseline' || style.writingMode !== 'horizontal-tb') return;
  assign(declarations, {
    'vertical-align': `calc(-1 * (${style.marginBottom} + ${TICK_BOX_DESCENT}))`,
  });
}

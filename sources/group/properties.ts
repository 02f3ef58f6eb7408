// The CSS properties that this browser has.

/** They change neither the layout nor a pixel of a picture. */
const UNSEEN = new RegExp(
  '^(-webkit-|-moz-)?(animation|transition|scroll-(?!marker)|overscroll|view-t|timeline|trigger|' +
    'cursor|caret|pointer-events|touch-action|user-|tap-highlight|app-region|interact|interest|' +
    'interpolate-size|overflow-anchor|overlay|print-color|speak|reading-|ime-mode|page$|' +
    'text-decorations-in-effect|text-size-adjust|forced-color-adjust|window-dragging|locale)',
);
/** They repeat standard properties, with other meanings. */
const LEGACY = /^-webkit-(border-image|box-shadow|background-)/;
/** A physical property computes to the same value. */
const LOGICAL = /(^|-)(inline|block)(-|$)|(start|end)-(start|end)|logical/;

let initial: Map<string, string> | undefined;

/** Chromium leaves some properties out of the list of a computed style, so each name is tried. */
function longhands(style: CSSStyleDeclaration): string[] {
  const names = new Set<string>();
  for (const key in style) {
    if (key === 'all' || key === 'cssText' || typeof style[key] !== 'string') continue;
    style[key] = 'initial';
    for (const name of style) names.add(name);
    style.cssText = '';
  }
  return [...names].filter((name) => ![UNSEEN, LEGACY, LOGICAL].some((kind) => kind.test(name)));
}

/**
 * Every longhand that can change a picture, with its computed initial value. An element is put
 * into `workbench` for a moment, to read them once.
 */
export function initialValues(workbench: Element): ReadonlyMap<string, string> {
  if (initial) return initial;
  const [hidden, sample] = ['div', 'span'].map((tag) => document.createElement(tag));
  const names = longhands(sample.style);
  sample.style.cssText = 'all: initial; direction: ltr';
  // Without a box, lengths such as `auto` are not resolved to pixels.
  hidden.style.display = 'none';
  workbench.appendChild(hidden).append(sample);
  const style = getComputedStyle(sample);
  const values = names.map((name): [string, string] => [name, style.getPropertyValue(name)]);
  hidden.remove();
  initial = new Map(values.filter(([, value]) => value));
  return initial;
}

// Hears what restyles content from elsewhere in the page: a new stylesheet, and any change that a
// selector such as `:has()` or `~` can see. No API tells whom those have restyled, so all content is
// read again, but only on a page that has such selectors, and not too often.
import { perSheet } from '../../sources/group/per-sheet.js';
import { isTextChange, mayRestyle } from './changes.js';

export interface Readers {
  /** How many elements are read in all. */
  size(): number;
  restyleAll(): void;
}

type Root = Document | ShadowRoot;

/** Selectors that look at more than an element's own attributes and those of its ancestors. */
const FAR_REACHING =
  /[+~]|:(has|nth-|first-|last-|only-|empty|target|focus-within|active|[\w-]*valid|open|modal|popover|fullscreen|state)/;
/** For each event, what a selector must hold to be changed by it. */
const STATES: Record<string, string> = {
  pointerover: ':hover',
  pointerdown: ':active',
  pointerup: ':active',
  focusin: ':focus',
  focusout: ':focus',
  ...Object.fromEntries(
    ['input', 'change', 'reset', 'toggle', 'fullscreenchange'].map((type) => [type, '']),
  ),
};
/** Stands for the selectors of a sheet from another origin. */
const ANY_SELECTOR = Object.values(STATES).join();

const MIN_PAUSE_MS = 100;
/** About twenty times what it takes to read an element. */
const PAUSE_MS_PER_ELEMENT = 3;

/** What is known of a sheet. */
interface Summary {
  /** Its far-reaching selectors. */
  selectors: string;
}

function farSelectorsIn(rules: CSSRuleList, outer = ''): string {
  return Array.from(rules, (rule) => {
    const { selectorText = '', cssRules, styleSheet } = rule as CSSStyleRule & CSSImportRule;
    if (styleSheet) return summarize(styleSheet).selectors;
    const selector = outer + selectorText;
    const own = selectorText && FAR_REACHING.test(selector) ? selector : '';
    return own + (cssRules ? farSelectorsIn(cssRules, selector) : '');
  }).join('');
}

/** The same object for as long as the sheet is not edited. */
const summarize = perSheet<Summary>((rules) => ({ selectors: farSelectorsIn(rules) }), {
  selectors: ANY_SELECTOR,
});

const summariesOf = (root: Root): Summary[] =>
  [...root.styleSheets, ...root.adoptedStyleSheets]
    .filter(({ disabled }) => !disabled)
    .map(summarize);

const isSheet = (node: Node | null): boolean => /^(style|link)$/i.test(node?.nodeName ?? '');

function maySelect(record: MutationRecord): boolean {
  const { attributeName, target } = record;
  if (!attributeName) return !isTextChange(record);
  return attributeName !== 'style' && mayRestyle(target as Element, attributeName);
}

export function observeDistantChanges(root: Root, readers: Readers): void {
  let sheets = summariesOf(root);
  /** The states that have changed since the last check. The empty one stands for anything. */
  const states = new Set<string>();
  let nextCheck = 0;

  function check(): void {
    const old = sheets;
    sheets = summariesOf(root);
    const isEdited = sheets.length !== old.length || sheets.some((sheet, i) => sheet !== old[i]);
    const isSelected = [...states].some((state) =>
      sheets.some(({ selectors }) => selectors && selectors.includes(state)),
    );
    states.clear();
    const pause = isEdited || isSelected ? readers.size() * PAUSE_MS_PER_ELEMENT : 0;
    nextCheck = performance.now() + Math.max(MIN_PAUSE_MS, pause);
    if (isEdited || isSelected) readers.restyleAll();
  }

  function checkSoon(state: string): void {
    if (!readers.size()) return;
    if (!states.size) setTimeout(check, nextCheck - performance.now());
    states.add(state);
  }

  function onMutations(records: MutationRecord[]): void {
    const changesSheet = ({ target, addedNodes, removedNodes }: MutationRecord): boolean =>
      [target, target.parentNode, addedNodes[0], removedNodes[0]].some(isSheet);
    if (records.some(changesSheet)) readers.restyleAll();
    else if (records.some(maySelect)) checkSoon('');
  }

  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(onMutations).observe(root, everything);
  for (const [type, state] of Object.entries(STATES)) {
    root.addEventListener(type, () => checkSoon(state), true);
  }
  root.addEventListener(
    'load',
    ({ target }) => isSheet(target as Node) && readers.restyleAll(),
    true,
  );
  (root as Document).defaultView?.addEventListener('hashchange', () => checkSoon(':target'));
}

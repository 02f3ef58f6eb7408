// What a replica needs of the page's stylesheets, beyond computed styles.
import type { Assets } from '../assets.js';
import { textOf } from './files.js';

/** A rule, and the URL that its own URLs are relative to. */
export interface PageRule {
  rule: CSSRule;
  base: string;
}

/** The rules that are in force in a document or a shadow root, outside other style rules. */
export class PageRules {
  readonly rules: PageRule[] = [];
  /** The URLs of the sheets that scripts may not read, as they come from other origins. */
  readonly foreign: string[] = [];
  readonly #root: Document | ShadowRoot;

  constructor(root: Document | ShadowRoot) {
    this.#root = root;
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) this.#addSheet(sheet);
  }

  /** Asks the servers of the foreign sheets, which may allow what the page has not asked for. */
  addForeign(element: Element, assets: Assets): void {
    for (const url of this.foreign.splice(0)) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(textOf(url, element, assets) ?? '');
      this.#addRules(sheet.cssRules, url);
    }
  }

  #addSheet(sheet: CSSStyleSheet | null): void {
    if (!sheet || sheet.disabled || !matchMedia(sheet.media.mediaText).matches) return;
    try {
      this.#addRules(sheet.cssRules, sheet.href ?? this.#root.baseURI);
    } catch {
      this.foreign.push(sheet.href!);
    }
  }

  #addRules(rules: CSSRuleList, base: string): void {
    for (const rule of rules) {
      if ('styleSheet' in rule) this.#addSheet((rule as CSSImportRule).styleSheet);
      else if ('selectorText' in rule || !('cssRules' in rule)) this.rules.push({ rule, base });
      else if (isInForce(rule)) this.#addRules((rule as CSSGroupingRule).cssRules, base);
    }
  }
}

function isInForce(rule: CSSRule): boolean {
  const { conditionText, cssText } = rule as CSSConditionRule;
  if ('media' in rule) return matchMedia(conditionText).matches;
  return cssText.startsWith('@supports')
    ? CSS.supports(conditionText)
    : cssText.startsWith('@layer');
}

const read = new WeakMap<object, Map<Node, PageRules>>();

/** The rules for an element. They are read once for each `drawing`. */
export function rulesOf(root: Node, drawing: object): PageRules {
  const byRoot = read.get(drawing) ?? new Map<Node, PageRules>();
  read.set(drawing, byRoot);
  if (!byRoot.has(root)) byRoot.set(root, new PageRules(root as Document));
  return byRoot.get(root)!;
}

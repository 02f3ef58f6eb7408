// The rules that style the copies in a replica, and what those rules need.
import { isFirefox } from '../../browser.js';
import { generatedStyle } from '../flat-tree.js';
import { styledFirsts } from '../quick-list.js';
import type { PaintContext } from './context.js';
import { hasNativeLook, keepNativeLook, partRules } from './controls.js';
import { prepareForTheme } from './firefox-controls.js';
import { familiesOf } from './fonts.js';
import { References } from './references.js';
import { assign, type Declarations, ownValues, readValues, roundedUp, toCss } from './styles.js';

/** Declarations as text, for an element (`''`) or for one of its pseudo-elements. */
export type Rule = [suffix: string, css: string];

/** What `::first-line`, `::first-letter` and `::marker` are given. */
const TEXT_STYLE =
  /^(color|font-|(letter|word)-spacing|line-height|text-(shadow|transform|decoration)|-webkit-text-)/;
const BOX_STYLE =
  /^(background-|border-|margin-|padding-|box-shadow|float|opacity|initial-letter|vertical)/;
/** Strings are matched too, so that none is looked into. */
const STRING_OR_ATTR = /"(?:[^"\\]|\\.)*"|attr\(([\w-]+)(?:, *("[^"]*"))?\)/g;

/** Firefox 153 leaves `attr()` in a computed `content`. */
function withAttributes(content: string, element: Element): string {
  return content.replace(STRING_OR_ATTR, (token, name?: string, fallback = '""') => {
    if (!name) return token;
    const value = element.getAttribute(name);
    return value === null ? fallback : `"${CSS.escape(value)}"`;
  });
}

/** An element that is being copied. */
export interface Original {
  element: Element;
  style: CSSStyleDeclaration;
  /** All the values of its style. */
  values: Declarations;
  /** The slice that it shows in. It has none where it only takes room. */
  slice?: number;
}

export function visibilityIn(slice: number | undefined, style: CSSStyleDeclaration): string {
  return style.visibility === 'visible' ? `var(--slice${slice}, hidden)` : style.visibility;
}

export class StyleCopier {
  readonly references: References;
  /** Each font family, with an element that uses it. */
  readonly families = new Map<string, Element>();
  usesCounters = false;
  readonly #context: PaintContext;
  readonly #workbench: Element;
  /** The name of a class, by its rules. */
  readonly #classes = new Map<string, string>();

  constructor(context: PaintContext) {
    this.references = new References(context.assets);
    this.#context = context;
    this.#workbench = context.ruler.landmarks.workbench;
  }

  get css(): string {
    return Array.from(this.#classes, ([text, name]) => text.replaceAll('\0', `.${name}`)).join('');
  }

  /** Equal styles share one class. */
  setClass(copy: Element, rules: Rule[]): void {
    const text = rules.map(([suffix, css]) => `\0${suffix}{${css}}`).join('');
    if (!this.#classes.has(text)) this.#classes.set(text, `c${this.#classes.size}`);
    copy.setAttribute('class', this.#classes.get(text)!);
  }

  /** Notes the fonts, counters and files that declarations need. What does not show needs few. */
  rule(
    suffix: string,
    declarations: Declarations,
    original: Pick<Original, 'element' | 'slice'>,
  ): Rule {
    const { element, slice } = original;
    for (const family of familiesOf(declarations.get('font-family') ?? '')) {
      if (!this.families.has(family)) this.families.set(family, element);
    }
    this.usesCounters ||= /counters?\(/.test(declarations.get('content') ?? '');
    for (const [name, value] of declarations) {
      if (!value.includes('url(')) continue;
      if (slice === undefined && name !== 'content') declarations.delete(name);
      else declarations.set(name, this.references.inValue(name, value, element));
    }
    return [suffix, toCss(declarations)];
  }

  /** For a `::before` or an `::after`, if there is one. It shows in `slice`. */
  generatedRules(original: Original, pseudo: string, slice: number | undefined): Rule[] {
    const { element, values } = original;
    const style = generatedStyle(element, pseudo);
    if (!style) return [];
    const declarations = new Map([['all', 'unset'], ...this.#ownValues(style, values)]);
    assign(declarations, {
      visibility: visibilityIn(slice, style),
      width: roundedUp(style.width),
      content: withAttributes(style.content, element),
    });
    // Its computed size is that of the layout already.
    if (style.width !== 'auto') assign(declarations, { flex: 'none' });
    return [this.rule(pseudo, declarations, original)];
  }

  /** For `::marker`, `::first-line` and `::first-letter`. */
  textRules(original: Original): Rule[] {
    const { element, style, values } = original;
    const marker = style.display.includes('list-item') ? ['::marker'] : [];
    return [...marker, ...styledFirsts(element, style)].map((pseudo) => {
      const others = pseudo === '::marker' ? /^content$/ : BOX_STYLE;
      const own = [...this.#ownValues(getComputedStyle(element, pseudo), values)];
      const applying = own.filter(([name]) => TEXT_STYLE.test(name) || others.test(name));
      return this.rule(pseudo, new Map(applying), original);
    });
  }

  /** `all: unset` would take the browser's look from a control, so this sets every value instead. */
  controlRules(
    { element, style, values, zoom }: Original & { zoom: number },
    copy: HTMLElement,
    declarations: Declarations,
  ): Rule[] {
    copy.dataset.unstyled = '';
    for (const [name, value] of values) {
      // Unlike any other colour, `currentcolor` makes an outset border gray.
      const isMissing = !declarations.has(name) || /^border.*color/.test(name);
      if (value && isMissing) declarations.set(name, value);
    }
    if (hasNativeLook(element, style, { workbench: this.#workbench, zoom })) {
      keepNativeLook(declarations);
      copy.dataset.native = style.writingMode;
      if (isFirefox()) prepareForTheme(copy, style, declarations);
    }
    const parts = partRules(element, style, this.#context.drawing);
    return parts.map(([part, css]) => [part, this.references.inValue('', css, element)]);
  }

  #ownValues(style: CSSStyleDeclaration, parent: Declarations): Declarations {
    return ownValues(readValues(style, this.#workbench), parent, this.#workbench);
  }
}

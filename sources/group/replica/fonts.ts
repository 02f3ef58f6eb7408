// The web fonts of a replica. An image cannot use the page's, so their files are put into it.
import { Refusal } from '../refusal.js';
import type { PaintContext } from './context.js';
import { dataUrlOf } from './files.js';
import { type PageRule, rulesOf } from './page-rules.js';

/** A source of a `@font-face`: its URL or its `local()`, and its format. */
const SOURCE = /(?:url\("((?:[^"\\]|\\.)*)"\)|(local\([^)]*\)))(?:\s*format\("?([^")]*))?/g;
const OBSOLETE_FORMAT = /embedded-opentype|svg|\.eot\b/;
/** Other rules that a computed style refers to by name. */
const NAMED_RULE = /^@(counter-style|font-feature-values|font-palette-values|position-try)/;

const unquoted = (family: string): string =>
  family
    .trim()
    .replace(/^["']|["']$/g, '')
    .toLowerCase();

export const familiesOf = (fontFamily: string): string[] => fontFamily.split(',').map(unquoted);

const identityOf = ({ family, weight, style, stretch, unicodeRange }: FontFace): string =>
  [unquoted(family), weight, style, stretch, unicodeRange].join().toLowerCase();

/** No API leads from a rule to its `FontFace`, but a new one spells its descriptors alike. */
function identityOfRule({ style }: CSSFontFaceRule): string {
  const descriptor = (name: string): string | undefined =>
    style.getPropertyValue(name) || undefined;
  const face = new FontFace(unquoted(descriptor('font-family') ?? 'none'), 'local(none)', {
    weight: descriptor('font-weight'),
    style: descriptor('font-style'),
    stretch: descriptor('font-stretch'),
    unicodeRange: descriptor('unicode-range'),
  });
  return identityOf(face);
}

function faceCss({ rule, base }: PageRule, user: Element, { assets }: PaintContext): string {
  const { style } = rule as CSSFontFaceRule;
  const sources: string[] = [];
  for (const [, url, local, format] of style.getPropertyValue('src').matchAll(SOURCE)) {
    if (local) sources.push(local);
    if (local || OBSOLETE_FORMAT.test(format ?? url)) continue;
    const file = dataUrlOf(new URL(url, base).href, user, assets);
    if (file) sources.push(`url("${file}")`);
    break;
  }
  return `@font-face{${style.cssText};src:${sources.join() || 'local(none)'}}`;
}

/**
 * The rules for the faces that the page has loaded of some families, each given with an element
 * that uses it; and the rules of counter styles and the like.
 */
export function fontRules(users: ReadonlyMap<string, Element>, context: PaintContext): string {
  const page = context.host.ownerDocument;
  const pageRules = rulesOf(page, context.drawing);
  const ruleOf = (face: FontFace): PageRule | undefined =>
    pageRules.rules.findLast(
      ({ rule }) =>
        rule.type === CSSRule.FONT_FACE_RULE &&
        identityOfRule(rule as CSSFontFaceRule) === identityOf(face),
    );

  let css = '';
  for (const face of page.fonts) {
    const user = users.get(unquoted(face.family));
    if (!user || face.status !== 'loaded') continue;
    if (!ruleOf(face)) pageRules.addForeign(user, context.assets);
    const rule = ruleOf(face);
    if (rule) css += faceCss(rule, user, context);
    else if (!context.assets.incomplete && !context.assets.overdue.length) {
      const reason = `has the font ${face.family}, whose file only a script knows`;
      throw new Refusal(user, reason, 'Declare it with @font-face.');
    }
  }
  const named = pageRules.rules.filter(({ rule }) => !('selectorText' in rule));
  return (
    css + named.map(({ rule }) => (NAMED_RULE.test(rule.cssText) ? rule.cssText : '')).join('')
  );
}

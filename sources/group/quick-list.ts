// What the quick painter is known to get right. The browser paints all else: see replica/.
import { gaugeFor, isStretchKeyword, readFont } from '../text/font.js';
import { JOINED, RIGHT_TO_LEFT } from '../text/words.js';
import { mayStyleFirstLetter } from './first-letter.js';
import { initialValues } from './properties.js';

/** HTML elements that look as their CSS says, and the three whose pixels can be taken. */
const ELEMENTS = new Set(
  `a abbr address article aside b bdi big blockquote br button canvas center cite code data dd del
  dfn dialog div dl dt em figcaption figure font footer form h1 h2 h3 h4 h5 h6 header hgroup hr i img
  ins kbd label li main mark menu nav ol output p picture pre s samp search section slot small
  source span strong sub sup time tt u ul var video wbr`.split(/\s+/),
);

/** These only move boxes and words, which are measured. */
const MEASURED = `(min-|max-)?(width|height) margin-.* padding-.* top right bottom left position
  position-(anchor|area) anchor-.* float clear box-sizing aspect-ratio flex-.* grid-.* order
  (align|justify)-.* (row|column)-gap contain contain-intrinsic-.* container-.* shape-.*
  line-height line-break vertical-align baseline-s.* alignment-baseline text-align.* text-indent
  text-wrap.* text-box-.* white-space.* word-(break|spacing) overflow-wrap tab-size`;
/** The quick painter follows every value of these. The browser paints it an empty box for some. */
const PAINTED = `color font-(family|size|weight|kerning) letter-spacing direction text-shadow
  text-rendering -webkit-text-(fill|stroke)-.* paint-order visibility opacity z-index isolation
  will-change overflow-[xy] transform transform-origin translate rotate scale object-(fit|position)
  image-rendering background-(?!clip|attachment).* border-(top|right|bottom|left|image)-.* box-shadow`;
/** These show only with an element or a property that is not listed. */
const DORMANT = `list-style-.* counter-.* quotes outline-(color|width|offset) color-scheme accent-color
  text-decoration-(?!line).* text-underline-.* text-emphasis-(color|position) (column|row)-rule-.*
  border-(collapse|spacing) -webkit-border-.*-spacing caption-side empty-cells scrollbar-.*
  perspective-origin.* transform-origin-. backface-visibility appearance box-decoration-break
  -webkit-box-decoration-break orphans widows break-.* fill.* stroke.* (stop|flood|lighting)-.*
  -webkit-(font-smoothing|rtl-ordering) -moz-osx-font-smoothing`;

const listOf = (patterns: string): RegExp => new RegExp(`^(${patterns.replace(/\s+/g, '|')})$`);
const ANY_VALUE = listOf(`${MEASURED} ${PAINTED} ${DORMANT}`);

type Test = (value: string, style: CSSStyleDeclaration, element: Element) => boolean;

const oneOf = (patterns: string): Test => {
  const values = listOf(patterns);
  return (value) => values.test(value);
};

/** A canvas cannot ask a font for tabular figures, but most fonts have no others. */
function hasEvenFigures(style: CSSStyleDeclaration): boolean {
  const gauge = gaugeFor(readFont(style, 1, ''));
  return new Set([...'0147'].map((figure) => gauge.measureText(figure).width)).size === 1;
}

const hasNoMarker = ({ listStyleType, listStyleImage }: CSSStyleDeclaration): boolean =>
  listStyleType === 'none' && listStyleImage === 'none';

const isPlainDisplay = oneOf('contents block flow-root flex grid inline(-block|-flex|-grid)?');

/** The values, beside the initial one, that the quick painter follows. */
const SOME_VALUES: Record<string, Test | undefined> = {
  display: (value, style, element) =>
    value === 'list-item' ? hasNoMarker(style) : isPlainDisplay(value, style, element),
  'unicode-bidi': oneOf('isolate embed'),
  'font-style': oneOf('italic'),
  'font-stretch': isStretchKeyword,
  'font-width': isStretchKeyword,
  'font-variant-caps': oneOf('small-caps'),
  'font-variant-numeric': (value, style) => value === 'tabular-nums' && hasEvenFigures(style),
  'text-transform': oneOf('uppercase lowercase capitalize'),
  hyphens: oneOf('none'),
  'background-clip': (value) => !/text|border-area/.test(value),
  'background-attachment': (value) => !/fixed|local/.test(value),
  // A focus ring is shown apart from the picture.
  'outline-style': (_value, _style, element) => element.matches(':focus-visible'),
  'overflow-clip-margin': (_value, _style, element) => element.matches('img, canvas, video'),
};

/** On the element whose content is drawn, these apply to its picture or lie around that. */
const AROUND_PICTURE =
  listOf(`filter backdrop-filter mix-blend-mode clip clip-path (-webkit-)?mask.*
  outline-style offset-.* zoom resize transform-(box|style) background-attachment content-visibility
  corner-.* -webkit-box-reflect overflow-clip-margin`);

let unlisted: [name: string, initial: string][] | undefined;

/** Whether every property of an element is listed or has its initial value. */
export function hasQuickStyle(
  element: Element,
  style: CSSStyleDeclaration,
  role: 'host' | 'content',
  workbench: Element,
): boolean {
  unlisted ??= [...initialValues(workbench)].filter(([name]) => !ANY_VALUE.test(name));
  return unlisted.every(([name, initial]) => {
    const value = style.getPropertyValue(name);
    // The initial value of many colours is `currentcolor`.
    if (value === initial || (name.endsWith('color') && value === style.color)) return true;
    if (role === 'host' && AROUND_PICTURE.test(name)) return true;
    return !!SOME_VALUES[name]?.(value, style, element);
  });
}

/** A custom element counts where its shadow root is open, or it cannot have one yet. */
export function isQuickElement(element: Element): boolean {
  if (element.localName.includes('-')) return !!element.shadowRoot || !element.matches(':defined');
  return ELEMENTS.has(element.localName) && element.namespaceURI!.endsWith('xhtml');
}

/** The time to measure a word grows with the length of its text node. */
const MAX_TEXT_LENGTH = 1000;
/** A soft hyphen, and the controls that a browser shows as boxes or that reverse text. */
// eslint-disable-next-line no-control-regex
const SPECIAL_CHARACTER = /[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u202a-\u202e]/;
/** Justifying these scripts puts room between their letters. */
const UNSPACED = /[\u0e00-\u0eff\u2e80-\ud7ff\uff00-\uffef]/;

export function isQuickText(node: Text, style: CSSStyleDeclaration): boolean {
  const { data } = node;
  if (data.length > MAX_TEXT_LENGTH || SPECIAL_CHARACTER.test(data)) return false;
  if (UNSPACED.test(data) && style.textAlign === 'justify') return false;
  // Firefox 153 puts this room on one side of a letter in a canvas, and on the other on the page.
  if (RIGHT_TO_LEFT.test(data) && style.letterSpacing !== 'normal') return false;
  if (!JOINED.test(data)) return true;
  // Letters join across the edge of an element, and across a break within a word.
  const isAlone = !node.previousSibling && !node.nextSibling && style.display !== 'inline';
  return isAlone && style.wordBreak === 'normal' && style.overflowWrap === 'normal';
}

/** What `::first-line` and `::first-letter` can set: these inherit, and the others do not. */
const INHERITED_BY_FIRST = `color font-family font-size font-style font-weight font-variant-caps
  letter-spacing word-spacing text-transform text-shadow -webkit-text-stroke-width`.split(/\s+/);
const OWN_OF_FIRST = Object.entries({
  'background-color': 'rgba(0, 0, 0, 0)',
  'background-image': 'none',
  'text-decoration-line': 'none',
  'border-style': 'none',
  'box-shadow': 'none',
  float: 'none',
  opacity: '1',
});

/** Those of `::first-line` and `::first-letter` that have a style of their own. */
export function styledFirsts(element: Element, style: CSSStyleDeclaration): string[] {
  if (/^(inline|contents)$|flex|grid/.test(style.display)) return [];
  const letter = mayStyleFirstLetter(element) ? ['::first-letter'] : [];
  return ['::first-line', ...letter].filter((pseudo) => {
    const first = getComputedStyle(element, pseudo);
    const differs = (name: string, value: string): boolean =>
      first.getPropertyValue(name) !== value;
    return (
      INHERITED_BY_FIRST.some((name) => differs(name, style.getPropertyValue(name))) ||
      OWN_OF_FIRST.some(([name, value]) => differs(name, value))
    );
  });
}

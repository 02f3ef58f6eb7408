// The caret and the selection of a text field. No API tells where they are, but a copy of the text
// in a box of the same style puts them in the same place.
import { isFirefox } from '../../sources/browser.js';

/** Something that shows over the picture. */
export interface Mark {
  rect: DOMRect;
  className: string;
  style?: Partial<CSSStyleDeclaration>;
  content?: (Node | string)[];
  scroll?: ScrollToOptions;
}

type Field = HTMLInputElement | HTMLTextAreaElement;

const TYPED =
  /^(textarea|text|search|url|tel|password|email|number|date|time|datetime-local|month|week)$/;
const COPIED = [
  'fontFamily',
  'fontSize',
  'fontStyle',
  'fontWeight',
  'fontStretch',
  'fontVariant',
  'lineHeight',
  'letterSpacing',
  'wordSpacing',
  'textAlign',
  'textIndent',
  'textTransform',
  'direction',
  'whiteSpace',
  'overflowWrap',
  'wordBreak',
  'tabSize',
  'padding',
  'borderWidth',
] as const;

export function isField(element: Element): element is Field {
  return element.matches('input, textarea') && TYPED.test((element as Field).type);
}

/** An email address, a number and a date have no `selectionStart`. */
export const hidesCaret = (field: Field): boolean => field.selectionStart === null;

export const caretColor = (style: CSSStyleDeclaration): string =>
  style.caretColor === 'auto' ? style.color : style.caretColor;

export function fieldMark(field: Field): Mark {
  const { value, type, scrollLeft, scrollTop, clientHeight } = field;
  const computed = getComputedStyle(field);
  const style: Partial<CSSStyleDeclaration> = {};
  for (const name of COPIED) style[name] = computed[name];
  style.color = caretColor(computed);
  if (type !== 'textarea') {
    // An input centres its one line.
    const padding = parseFloat(computed.paddingTop) + parseFloat(computed.paddingBottom);
    Object.assign(style, { whiteSpace: 'pre', lineHeight: `${clientHeight - padding}px` });
  }
  const text = type === 'password' ? (isFirefox() ? '●' : '•').repeat(value.length) : value;
  const [start, end] = [field.selectionStart!, field.selectionEnd!];
  const selected = document.createElement('span');
  selected.className = start === end ? 'caret' : 'selection';
  selected.textContent = text.slice(start, end);
  return {
    rect: field.getBoundingClientRect(),
    className: 'mark field',
    style,
    // The last character gives an empty last line its height.
    content: [text.slice(0, start), selected, `${text.slice(end)}\u200b`],
    scroll: { left: scrollLeft, top: scrollTop },
  };
}

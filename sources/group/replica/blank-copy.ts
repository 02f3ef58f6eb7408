// The element that stands for another in a replica, before it has a style or children.
import { REPLACED } from '../replaced.js';
import { copyState } from './controls.js';

/** The HTML elements that are laid out or painted by more than their style. */
const KEPT_TAGS = new Set(
  `br wbr ol ul menu li table caption colgroup col thead tbody tfoot tr td th fieldset legend details
  summary ruby rt input select optgroup option textarea button progress meter`.split(/\s+/),
);
/** None of these makes a request or runs a script. */
const KEPT_ATTRIBUTES =
  `lang type start reversed value span colspan rowspan open size rows cols wrap
  multiple label placeholder readonly min max step low high optimum`.split(/\s+/);
/** These become images, as `<img>`, `<canvas>` and `<video>` do. */
const EMBEDDED = 'iframe, embed, object, audio, input[type=image]';
/** Of SVG and MathML. Frameworks and editors add others, such as `:class` and `sketch:type`. */
const PLAIN_ATTRIBUTE = /^(?!on|style$|class$|xmlns|href$|autofocus$)[a-z][\w-]*$/i;

function foreignCopyOf(element: Element): HTMLElement {
  const tag = element.localName.replace(/[^\w-]/g, '_');
  const copy = document.createElementNS(element.namespaceURI, tag);
  for (const { name, value } of element.attributes) {
    if (PLAIN_ATTRIBUTE.test(name)) copy.setAttribute(name, value);
  }
  return copy as HTMLElement;
}

export function blankCopyOf(element: Element): HTMLElement {
  const { localName, namespaceURI } = element;
  if (!namespaceURI?.endsWith('xhtml')) return foreignCopyOf(element);
  if (REPLACED.has(localName) || element.matches(EMBEDDED)) return document.createElement('img');
  // A scrolled `<textarea>` becomes a plain box, whose text can be shifted.
  const isKept = KEPT_TAGS.has(localName) && !(localName === 'textarea' && element.scrollTop);
  const copy = document.createElement(isKept ? localName : 'span');
  for (const name of KEPT_ATTRIBUTES) {
    const value = element.getAttribute(name);
    if (value !== null) copy.setAttribute(name, value);
  }
  copyState(element, copy);
  return copy;
}

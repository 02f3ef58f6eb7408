// What cannot be drawn. Each is an error, so that the real content shows and nothing vanishes.
import { readEdges } from './lengths.js';

/** An element as its author would know it: `<input id="name">`. */
function describe(element: Element): string {
  const attribute = ['id', 'class', 'src', 'name'].find((name) => element.getAttribute(name));
  if (!attribute) return `<${element.localName}>`;
  const value = element.getAttribute(attribute)!.replace(/(?<=^.{60}).+/s, '…');
  return `<${element.localName} ${attribute}="${value}">`;
}

export class Refusal extends Error {
  /** `reason` goes on from the element's name: "has a mask". */
  constructor(element: Element, reason: string, cure = 'Change that, or move it out.') {
    super(`Cannot draw ${describe(element)}: it ${reason}. ${cure}`);
  }
}

const CONTROLS = 'input, textarea, select, progress, meter, audio, video[controls]';
const DOCUMENTS = 'iframe, embed, object';

/** With the value that is harmless. An empty one means that the browser lacks the property. */
const TEXT_PROPERTIES = {
  'writing-mode': 'horizontal-tb',
  '-webkit-text-security': 'none',
  'text-emphasis-style': 'none',
};
const BOX_PROPERTIES = {
  'mask-image': 'none',
  'mix-blend-mode': 'normal',
  'backdrop-filter': 'none',
  'offset-path': 'none',
  zoom: '1',
};
/** The browser paints these for us on an empty box, but not on what is in one. */
const LEAF_PROPERTIES = { filter: 'none', 'clip-path': 'none' };

function checkProperties(
  element: Element,
  style: CSSStyleDeclaration,
  properties: Record<string, string>,
): void {
  for (const name in properties) {
    const value = style.getPropertyValue(name);
    if (value && value !== properties[name]) throw new Refusal(element, `has a CSS ${name}`);
  }
}

export function checkText(parent: Element, style: CSSStyleDeclaration): void {
  checkProperties(parent, style, TEXT_PROPERTIES);
}

/** For an element that shows, or a pseudo-element of it. */
export function checkBox(element: Element, style: CSSStyleDeclaration): void {
  checkProperties(element, style, BOX_PROPERTIES);
  if (style.backgroundClip.includes('text')) {
    throw new Refusal(element, 'has a background that is clipped to its text');
  }
}

/** For an element with something to draw inside it. */
export function checkContainer(element: Element, style: CSSStyleDeclaration): void {
  checkProperties(element, style, LEAF_PROPERTIES);
}

export function checkElement(element: Element, style: CSSStyleDeclaration): void {
  if (element.matches(CONTROLS)) throw new Refusal(element, 'is a control', 'Move it out.');
  if (element.matches(DOCUMENTS)) throw new Refusal(element, 'holds a document', 'Move it out.');
  if (element.localName === 'math') throw new Refusal(element, 'is MathML', 'Move it out.');
  const { display, listStyleType, listStyleImage } = style;
  if (display.includes('list-item') && (listStyleType !== 'none' || listStyleImage !== 'none')) {
    throw new Refusal(element, 'has a list marker', 'Give it "list-style: none".');
  }
}

export function checkScrollbars(element: HTMLElement, style: CSSStyleDeclaration): void {
  const border = readEdges(style, 'border-*-width', 1).reduce((sum, width) => sum + width);
  const { offsetWidth, offsetHeight, clientWidth, clientHeight } = element;
  // Each of the four is rounded.
  if (offsetWidth - clientWidth + offsetHeight - clientHeight - border > 2) {
    throw new Refusal(element, 'has a scrollbar', 'Give it "scrollbar-width: none".');
  }
}

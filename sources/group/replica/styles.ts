// The styles that make a copy look like its original, on top of `all: unset`.
import { isWebKit } from '../../browser.js';
import { gutterOf } from '../lengths.js';
import { initialValues } from '../properties.js';
import { computedValuesOf, LAID_OUT } from './computed.js';

export type Declarations = Map<string, string>;

/** Left to inheritance where they can be, so that `::first-line` reaches into children. */
const INHERITED =
  /^(color$|font-|letter-spacing|word-spacing|text-(shadow|transform)|-webkit-text-(fill|stroke))/;
/** `all` leaves these alone. */
const NEVER_UNSET = new Set(['direction', 'unicode-bidi']);
/** Computed lengths are rounded. With this added, a border does not snap down, nor a line wrap. */
const ROUNDING = 0.005;

export const roundedUp = (length: string): string =>
  length.endsWith('px') && length !== '0px' ? `${parseFloat(length) + ROUNDING}px` : length;

export const toCss = (declarations: Declarations): string =>
  Array.from(declarations, ([name, value]) => `${name}:${value}`).join(';');

export function assign(declarations: Declarations, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    // A later declaration wins over a shorthand before it.
    declarations.delete(name);
    declarations.set(name, value);
  }
}

/** Every value of a style. Each is read once, since reading is most of what a replica costs. */
export function readValues(style: CSSStyleDeclaration, workbench: Element): Declarations {
  const values: Declarations = new Map();
  for (const name of initialValues(workbench).keys())
    values.set(name, style.getPropertyValue(name));
  // In WebKitGTK 2.50, any value that is set for this takes the place of `-webkit-text-stroke`.
  if (values.get('stroke-color') === 'rgba(0, 0, 0, 0)') values.set('stroke-color', '');
  return values;
}

/** Those of `values` that a copy would not get by itself, as initial or as its parent's. */
export function ownValues(
  values: Declarations,
  parent: Declarations | undefined,
  workbench: Element,
): Declarations {
  const own: Declarations = new Map();
  const color = values.get('color');
  for (const [name, initial] of initialValues(workbench)) {
    let value = values.get(name)!;
    const isParents = value === (parent?.get(name) ?? initial);
    const isColor = name.endsWith('color') && name !== 'color';
    if (isColor && value === color) value = 'currentcolor';
    else if (isParents && !isColor && !NEVER_UNSET.has(name)) {
      if (INHERITED.test(name) ? parent : value === initial) continue;
    }
    if (/^border-\w+-width$/.test(name)) value = roundedUp(value);
    if (value) own.set(name, value);
  }
  // The initial widths compute to 0 only as long as there is no style.
  for (const name of values.keys()) {
    if (/^(border-\w+|outline|column-rule)-width$/.test(name) && !own.has(name)) {
      own.set(name, values.get(name)!);
    }
  }
  return own;
}

/** Takes an element's values from those of its layout to those that lead to that layout. */
export function unresolve(values: Declarations, element: Element): void {
  const computed = computedValuesOf(element);
  const resolved = new Map(['left', 'top'].map((name) => [name, values.get(name)!]));
  for (const name of LAID_OUT) values.set(name, computed(name));
  if (values.get('position') !== 'absolute') return;
  // Without insets, a box lies where its `display` would have put it, which computes to `block`.
  for (const [start, end] of [
    ['left', 'right'],
    ['top', 'bottom'],
  ]) {
    if (values.get(start) === 'auto' && values.get(end) === 'auto')
      values.set(start, resolved.get(start)!);
  }
}

/** Gives a copy the size that its original has, whatever is in it and around it. */
export function pinSize(declarations: Declarations, { width, height }: CSSStyleDeclaration): void {
  assign(declarations, {
    width: roundedUp(width),
    height: roundedUp(height),
    'min-width': '0',
    'min-height': '0',
    'max-width': 'none',
    'max-height': 'none',
    'flex-grow': '0',
    'flex-shrink': '0',
    'flex-basis': 'auto',
  });
}

function hasNoLine(element: Element): boolean {
  return (
    computedValuesOf(element)('height') === 'auto' && !parseFloat(getComputedStyle(element).height)
  );
}

/** Mends the computed values that do not give the same box when they are set. */
export function mend(
  declarations: Declarations,
  element: Element,
  style: CSSStyleDeclaration,
): void {
  // WebKitGTK 2.50 computes the `display` of a clamped box as it is given.
  const isClamped =
    !isWebKit() && style.webkitLineClamp !== 'none' && style.webkitBoxOrient === 'vertical';
  if (isClamped && style.display === 'flow-root') declarations.set('display', '-webkit-box');
  if (isClamped && style.display === 'inline-block')
    declarations.set('display', '-webkit-inline-box');
  // In WebKitGTK 2.50, only the browser's own stylesheet may name these.
  if (element.matches('ruby, rt') && style.display.includes('ruby'))
    declarations.set('display', 'revert');
  // WebKitGTK 2.50 loses the marker of a list item when a script empties that.
  const isBareItem = style.display === 'list-item' && !element.hasChildNodes();
  if (isBareItem && isWebKit() && hasNoLine(element)) declarations.set('list-style', 'none');
  // An image has no viewport to come near.
  if (style.contentVisibility === 'auto') {
    assign(declarations, { 'content-visibility': 'visible', contain: 'content' });
  }
  // An image has scrollbars that take room even where the page's do not.
  if (/auto|scroll/.test(style.overflow) && !gutterOf(element, style)) {
    declarations.set('scrollbar-width', 'none');
  }
  // A focus ring is shown apart from the picture.
  if (style.outlineStyle !== 'none' && element.matches(':focus-visible')) {
    declarations.set('outline-style', 'none');
  }
  if (style.position === 'fixed') pinSize(declarations, style);
}

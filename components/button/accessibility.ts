// Assistive technology sees the inner button, so the host's name and states are forwarded to it.
import { syncAttribute } from '../attributes/reflect.js';
import { elementById, idsIn } from './references.js';

const COPIED = [
  'title',
  'aria-label',
  'aria-description',
  'aria-disabled',
  'aria-expanded',
  'aria-haspopup',
  'aria-current',
  'aria-keyshortcuts',
];

/** The host's attributes that are forwarded, besides those that hold ids. */
export const ACCESSIBILITY_ATTRIBUTES = [...COPIED, 'aria-pressed', 'role'];

const NO_ROLE = /^\s*(none|presentation|generic|$)/i;
const CHECKABLE_ROLE = /\b(switch|checkbox|radio|menuitem(checkbox|radio))\b/i;

export interface AccessibleParts {
  internals: ElementInternals;
  button: HTMLButtonElement;
  /** What wraps the button's own words. */
  label: HTMLElement;
  /** Whether a toggle is on. */
  pressed?: boolean;
}

function referencedBy(host: Element, attribute: string): Element[] | null {
  const elements = idsIn(host, attribute).flatMap((id) => elementById(host, id) ?? []);
  return elements.length ? elements : null;
}

/** A label around the button would add the button's own words to its name. */
function isNamedFromAround(host: Element, labels: readonly Element[] | null): boolean {
  const wordsOf = (element: Element): string => element.textContent!.trim();
  return !!labels?.some((label) => label.contains(host) && wordsOf(label) !== wordsOf(host));
}

function nameButton(host: Element, { internals, button }: AccessibleParts): void {
  const labels = [...(internals.labels as NodeListOf<Element>)];
  const namingLabels = labels.length && !button.ariaLabel ? labels : null;
  button.ariaLabelledByElements = referencedBy(host, 'aria-labelledby') ?? namingLabels;
  button.ariaDescribedByElements = referencedBy(host, 'aria-describedby');
  button.ariaControlsElements = referencedBy(host, 'aria-controls');
}

/**
 * A `role` makes the host itself the control, and no script can remove that role. The inner button
 * must still hold the focus, so it becomes a plain box that passes the focus on.
 */
export function forwardAccessibility(host: Element, parts: AccessibleParts): void {
  const { internals, button, label, pressed } = parts;
  const role = host.getAttribute('role') ?? '';
  const hasRole = !NO_ROLE.test(role);
  const toggled = pressed === undefined ? null : String(pressed);

  for (const name of COPIED) syncAttribute(button, name, hasRole ? null : host.getAttribute(name));
  // `checked-effect` reads the inner button's `aria-pressed`, even where the host is the control.
  syncAttribute(button, 'aria-pressed', toggled ?? host.ariaPressed);
  syncAttribute(button, 'role', hasRole ? 'generic' : null);
  button.ariaActiveDescendantElement = hasRole ? host : null;
  internals.ariaChecked = CHECKABLE_ROLE.test(role) ? toggled : null;
  internals.ariaPressed = /\bbutton\b/i.test(role) ? toggled : null;
  if (hasRole) {
    button.ariaLabelledByElements = null;
    button.ariaDescribedByElements = null;
    button.ariaControlsElements = null;
  } else {
    nameButton(host, parts);
  }
  const hidesWords = isNamedFromAround(host, button.ariaLabelledByElements);
  syncAttribute(label, 'aria-hidden', hidesWords ? 'true' : null);
}

// What counts as a control around an element.

const CONTROL_TAGS = ['button', 'label', 'summary'];
const INTERACTIVE_ROLE =
  /\b(button|link|checkbox|radio|switch|tab|menuitem\w*|option|treeitem|gridcell|combobox|slider)\b/i;
export const DISABLED = ':disabled, [aria-disabled=true i]';

/** The groups. Each takes the default look of a control around it for all that it holds. */
export const enclosures = new WeakSet<Element>();

export function isControl(element: Element): boolean {
  if (CONTROL_TAGS.includes(element.localName)) return true;
  if (element.localName === 'a' && element.hasAttribute('href')) return true;
  return INTERACTIVE_ROLE.test(element.getAttribute('role') ?? '');
}

export function isUndefined(element: Element): boolean {
  return element.localName.includes('-') && !element.matches(':defined');
}

// The control around an element, and its states.

/** In the order in which their effects apply. */
export const STATES = ['hover', 'focus', 'active', 'checked', 'disabled'] as const;
export type State = (typeof STATES)[number];

const CONTROL_TAGS = ['button', 'label', 'summary'];
const INTERACTIVE_ROLE =
  /\b(button|link|checkbox|radio|switch|tab|menuitem\w*|option|treeitem|gridcell|combobox|slider)\b/i;
const CHECKED = ':checked, [aria-pressed=true i], [aria-checked=true i], [aria-selected=true i]';
export const DISABLED = ':disabled, [aria-disabled=true i]';

/** The attributes that make an element a control, or decide its states. */
export const CONTROL_ATTRIBUTES = [
  'role',
  'href',
  'for',
  'disabled',
  'checked',
  'aria-disabled',
  'aria-pressed',
  'aria-checked',
  'aria-selected',
];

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

/** What has a control's focus, check and disabledness: a label's input, or else the control. */
export function inputOf(control: Element): Element {
  return (control as HTMLLabelElement).control ?? control;
}

/** An input and those that checking it unchecks. */
export function groupOf(input: HTMLInputElement): HTMLInputElement[] {
  if (input.type !== 'radio' || !input.name) return [input];
  const root = input.getRootNode() as Document | ShadowRoot;
  return [...root.querySelectorAll<HTMLInputElement>(`input[name="${CSS.escape(input.name)}"]`)];
}

/** `overrides` are states that hold whatever the control says. */
export function statesOf(
  control: Element,
  overrides: { disabled: boolean; active: boolean; focus?: boolean },
): State[] {
  const input = inputOf(control);
  const disabled = overrides.disabled || input.matches(DISABLED);
  const isActive = (): boolean =>
    overrides.active ||
    control.matches(':active') ||
    (input !== control && input.matches(':active'));
  const holds: Record<State, boolean> = {
    hover: !disabled && control.matches(':hover'),
    focus: overrides.focus || input.matches(':focus-visible'),
    active: !disabled && isActive(),
    checked: input.matches(CHECKED),
    disabled,
  };
  return STATES.filter((state) => holds[state]);
}

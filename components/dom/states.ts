// The states of a control.
import { DISABLED } from './controls.js';

/** In the order in which their effects apply. */
export const STATES = ['hover', 'focus', 'active', 'checked', 'disabled'] as const;
export type State = (typeof STATES)[number];

const CHECKED = ':checked, [aria-pressed=true i], [aria-checked=true i], [aria-selected=true i]';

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

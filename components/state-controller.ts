import { ancestry, type Host, onePer } from './host.js';

/** In the order in which their effects apply. */
export const STATES = ['hover', 'focus', 'active', 'checked', 'disabled'] as const;
export type State = (typeof STATES)[number];

const ROLES =
  /\b(button|link|checkbox|radio|switch|tab|menuitem\w*|option|treeitem|gridcell|combobox|slider)\b/i;
const CHECKED = ':checked,[aria-pressed=true i],[aria-checked=true i],[aria-selected=true i]';
const ATTRIBUTES = [
  'disabled',
  'checked',
  'aria-disabled',
  'aria-pressed',
  'aria-checked',
  'aria-selected',
  'role',
  'href',
  'for',
];
const CONTROL_EVENTS = [
  'pointerenter',
  'pointerleave',
  'pointerdown',
  'keydown',
  'keyup',
  'focusin',
  'focusout',
];
/** These end a press or change a check, and may happen far from the control. */
const ROOT_EVENTS = [
  'pointerup',
  'pointercancel',
  'dragend',
  'click',
  'change',
  'reset',
  'slotchange',
];

const watchers = new Set<StateController>();
let timer = 0;
let pressed: EventTarget | null = null;

function checkAll(): void {
  timer = 0;
  for (const watcher of watchers) watcher.check();
}

/** After the event's default action, which is what changes the state. */
function checkSoon(): void {
  pressed = null;
  timer ||= setTimeout(checkAll);
}

const watchRoot = onePer((root: Node) => {
  new MutationObserver(checkAll).observe(root, { subtree: true, attributeFilter: ATTRIBUTES });
  for (const type of ROOT_EVENTS) root.addEventListener(type, checkSoon, true);
});

/** Setting `checked` from script fires no event and changes no attribute, so the input's own setter tells us. */
const watchInput = onePer((input: HTMLInputElement) => {
  // React has put a setter of its own there.
  const base =
    Object.getOwnPropertyDescriptor(input, 'checked') ??
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'checked')!;
  Reflect.defineProperty(input, 'checked', {
    ...base,
    enumerable: false,
    set(value: boolean) {
      base.set!.call(this, value);
      checkSoon();
    },
  });
});

const watchDefinition = onePer(
  (element: Element) => void customElements.whenDefined(element.localName).then(checkSoon),
);

/** Follows the states of the enclosing control, or else of the element itself. */
export class StateController {
  states: readonly State[] = [];
  /** There is an enclosing control. */
  enclosed = false;
  readonly #host: Host;
  readonly #start: Element;
  #listened: Element[] = [];
  #stale = true;
  #changed = false;

  /** The control is looked for from `start` upwards. */
  constructor(host: Host, start: Element) {
    this.#host = host;
    this.#start = start;
  }

  /** Only elements near the viewport follow their control. */
  watch(wanted: boolean): void {
    this.#stale = true;
    if (wanted) watchers.add(this);
    else if (watchers.delete(this)) this.#listen([]);
  }

  /** Changes may have gone unheard. */
  doubt(): void {
    this.#stale = true;
  }

  /** Looks now, and asks for a frame only if a state has changed. */
  check(): void {
    this.#read();
    if (this.#changed) this.#host.invalidate();
  }

  /** Tells whether the states have changed since the last call. */
  update(): boolean {
    if (this.#stale) this.#read();
    const changed = this.#changed;
    this.#changed = false;
    return changed;
  }

  handleEvent(event: Event): void {
    // A finger makes a control :active only after a delay, and with no event.
    if (event.type === 'pointerdown' && (event as PointerEvent).pointerType === 'touch')
      pressed = event.currentTarget;
    this.#stale = true;
    this.#host.invalidate();
  }

  #read(): void {
    const { element } = this.#host;
    const path = ancestry(this.#start);
    const found = path.find(
      (above) =>
        /^(button|label|summary)$/.test(above.localName) ||
        (above.localName === 'a' && above.hasAttribute('href')) ||
        ROLES.test(above.getAttribute('role') ?? ''),
    );
    const control = found ?? element;
    const input = (control as HTMLLabelElement).control ?? control;
    const disabled =
      element.hasAttribute('disabled') || input.matches(':disabled,[aria-disabled=true i]');
    const holds = {
      hover: !disabled && control.matches(':hover'),
      focus: input.matches(':focus-visible'),
      active:
        !disabled &&
        (control === pressed || control.matches(':active') || input.matches(':active')),
      checked: input.matches(CHECKED),
      disabled,
    };
    const states = STATES.filter((state) => holds[state]);
    this.#changed ||= states.join() !== this.states.join() || this.enclosed !== !!found;
    this.states = states;
    this.enclosed = !!found;
    this.#stale = false;
    if (!watchers.has(this)) return;

    for (const above of path) {
      if (!above.parentElement) watchRoot(above.getRootNode());
      // Once defined, a custom element may put a control around us.
      if (!found && above.localName.includes('-') && !above.matches(':defined'))
        watchDefinition(above);
    }
    if (input !== control && element.hasAttribute('checked-effect')) {
      // Checking one radio button unchecks the others.
      const { type, name } = input as HTMLInputElement;
      const group =
        type === 'radio' && name
          ? (input.getRootNode() as Document).querySelectorAll(`input[name="${CSS.escape(name)}"]`)
          : [input];
      for (const member of group)
        if (member.localName === 'input') watchInput(member as HTMLInputElement);
    }
    const interactive =
      this.#start !== element ||
      ['hover', 'focus', 'active'].some((state) => element.hasAttribute(`${state}-effect`));
    this.#listen(interactive ? [control, input] : []);
  }

  #listen(targets: Element[]): void {
    if (targets[0] === this.#listened[0] && targets[1] === this.#listened[1]) return;
    for (const type of CONTROL_EVENTS) {
      for (const target of this.#listened) target.removeEventListener(type, this, true);
      for (const target of targets) target.addEventListener(type, this, true);
    }
    this.#listened = targets;
  }
}

import { groupOf, inputOf, type State, statesOf } from '../../dom/states.js';
import {
  type ControlWatcher,
  isTouched,
  noteTouch,
  observeChecked,
  observeControl,
  observeDefinition,
  unobserveControl,
} from './control-observer.js';
import { enclosures, isControl, isUndefined } from '../../dom/controls.js';
import { ancestry } from '../../dom/flat-tree.js';

export interface ControlStatesOptions {
  /** The element's own control, where it has one. Otherwise one is looked for around it. */
  ownControl?: Element;
  /** Outside a control, the element is focused while the focus shows in its content. */
  followsFocusWithin?: boolean;
  /** The states may have changed. */
  onChange(): void;
}

const CONTROL_EVENTS = [
  'pointerenter',
  'pointerleave',
  'pointerdown',
  'keydown',
  'keyup',
  'focusin',
  'focusout',
];
const INTERACTIVE_ATTRIBUTES = ['hover-effect', 'focus-effect', 'active-effect'];

const isInput = (element: Element): element is HTMLInputElement => element.localName === 'input';

/** `:has(:focus-visible)` does not look into shadow roots. */
function showsFocusWithin(element: Element): boolean {
  if (!element.matches(':focus-within')) return false;
  let focused = element.ownerDocument.activeElement!;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused.matches(':focus-visible');
}

/** Follows the states of the enclosing control, or else of the element itself. */
export class ControlStates implements ControlWatcher {
  states: readonly State[] = [];
  /** The enclosing control. */
  control?: Element;
  /** The states all come from a control beyond a group, which shows their default look. */
  enclosed = false;
  readonly #host: Element;
  readonly #options: ControlStatesOptions;
  #eventTargets: readonly Element[] = [];
  #observing = false;
  #stale = true;
  #changed = false;

  constructor(host: Element, options: ControlStatesOptions) {
    this.#host = host;
    this.#options = options;
  }

  get volatile(): boolean {
    const { control } = this;
    const checkable = !!control && (control.localName === 'label' || isInput(control));
    return checkable || this.states.includes('active');
  }

  /** Only an element near the viewport follows its control. That begins with the next reading. */
  observe(): void {
    this.#observing = true;
    this.#stale = true;
  }

  unobserve(): void {
    this.#observing = false;
    this.#stale = true;
    unobserveControl(this);
    this.#listenTo([]);
  }

  /** Changes may have gone unheard. */
  invalidate(): void {
    this.#stale = true;
  }

  /** Looks now, and asks for a frame only if a state has changed. */
  check(): void {
    try {
      this.#read();
    } catch {
      // The frame reads again, and makes the fault this element's error.
      this.#stale = true;
    }
    if (this.#changed || this.#stale) this.#options.onChange();
  }

  /** Returns whether the states have changed since the last call. */
  update(): boolean {
    if (this.#stale) this.#read();
    const changed = this.#changed;
    this.#changed = false;
    return changed;
  }

  handleEvent(event: Event): void {
    const { type, pointerType, currentTarget } = event as PointerEvent;
    if (type === 'pointerdown' && pointerType === 'touch') noteTouch(currentTarget);
    this.#stale = true;
    this.#options.onChange();
  }

  #read(): void {
    const host = this.#host;
    const path = ancestry(this.#options.ownControl ?? host);
    const control = path.find(isControl);
    const target = control ?? host;
    const overrides = {
      disabled: host.hasAttribute('disabled'),
      active: isTouched(target),
      focus: !control && !!this.#options.followsFocusWithin && showsFocusWithin(host),
    };
    const states = statesOf(target, overrides);
    const between = control && !overrides.disabled ? path.slice(1, path.indexOf(control)) : [];
    const enclosed = between.some((element) => enclosures.has(element));
    this.#changed ||= states.join() !== this.states.join() || !control !== !this.control;
    this.#changed ||= enclosed !== this.enclosed;
    this.enclosed = enclosed;
    this.states = states;
    this.control = control;
    this.#stale = false;
    if (this.#observing) this.#observe(path, target);
  }

  #observe(path: readonly Element[], target: Element): void {
    const host = this.#host;
    const input = inputOf(target);
    observeControl(this, input === target ? path : [...new Set([...path, ...ancestry(input)])]);
    if (!this.control) path.slice(1).filter(isUndefined).forEach(observeDefinition);
    if (isInput(input) && host.hasAttribute('checked-effect')) {
      groupOf(input).forEach(observeChecked);
    }
    const interactive =
      !!this.#options.ownControl || INTERACTIVE_ATTRIBUTES.some((name) => host.hasAttribute(name));
    this.#listenTo(interactive ? [target, input] : []);
  }

  #listenTo(targets: readonly Element[]): void {
    const old = this.#eventTargets;
    if (targets[0] === old[0] && targets[1] === old[1]) return;
    for (const type of CONTROL_EVENTS) {
      for (const target of old) target.removeEventListener(type, this, true);
      for (const target of targets) target.addEventListener(type, this, true);
    }
    this.#eventTargets = targets;
  }
}

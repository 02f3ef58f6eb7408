// Hears what may change the state of a control, and notifies only the watchers that it concerns.
import { Dependents, rootsOf } from '../../dom/flat-tree.js';
import { perOwner } from '../../dom/per-owner.js';
import { CONTROL_ATTRIBUTES } from '../../dom/states.js';

export interface ControlWatcher {
  /** The control is pressed or can be checked, which an event elsewhere may change. */
  readonly volatile: boolean;
  /** The control's state may have changed. */
  check(): void;
}

/** These end a press or change a check. */
const ROOT_EVENTS = ['pointerup', 'pointercancel', 'dragend', 'click', 'change', 'reset'];

const dependents = new Dependents<ControlWatcher>();
const due = new Set<ControlWatcher>();
let touched: EventTarget | null = null;

function checkDue(): void {
  const watchers = [...due];
  due.clear();
  for (const watcher of watchers) if (dependents.has(watcher)) watcher.check();
}

/** A task later: after an event's default action, which is what changes the state. */
function checkSoon(watchers: readonly ControlWatcher[]): void {
  if (watchers.length && !due.size) setTimeout(checkDue);
  for (const watcher of watchers) due.add(watcher);
}

const volatileWatchers = (): ControlWatcher[] => dependents.all().filter((one) => one.volatile);

function onMutations(records: MutationRecord[]): void {
  const concerned = records.flatMap(({ target, attributeName }) =>
    // Checking one radio button unchecks the others.
    attributeName === 'checked' ? volatileWatchers() : dependents.of(target),
  );
  for (const watcher of new Set(concerned)) watcher.check();
}

function onRootEvent(): void {
  touched = null;
  checkSoon(volatileWatchers());
}

/** The watchers of elements that have left a slot depend on the slot; those of new ones do not yet. */
function onSlotChange(event: Event): void {
  const slot = event.target as HTMLSlotElement;
  checkSoon([slot, ...slot.assignedElements()].flatMap((element) => dependents.of(element)));
}

const observeRoot = perOwner((root: Node) => {
  const options = { subtree: true, attributeFilter: CONTROL_ATTRIBUTES };
  new MutationObserver(onMutations).observe(root, options);
  for (const type of ROOT_EVENTS) root.addEventListener(type, onRootEvent, true);
  root.addEventListener('slotchange', onSlotChange, true);
});

/** Once defined, a custom element may put a control around its children. */
export const observeDefinition = perOwner((element: Element) => {
  void customElements.whenDefined(element.localName).then(() => checkSoon(dependents.of(element)));
});

/** Setting `checked` fires no event and changes no attribute, so the input's own setter is wrapped. */
export const observeChecked = perOwner((input: HTMLInputElement) => {
  // React puts a setter of its own on the input.
  const original =
    Object.getOwnPropertyDescriptor(input, 'checked') ??
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'checked')!;
  Reflect.defineProperty(input, 'checked', {
    ...original,
    enumerable: false,
    set(value: boolean) {
      original.set!.call(this, value);
      checkSoon(volatileWatchers());
    },
  });
});

/** `path` holds the elements whose attributes decide the watcher's control and its states. */
export function observeControl(watcher: ControlWatcher, path: readonly Element[]): void {
  dependents.set(watcher, path);
  rootsOf(path).forEach(observeRoot);
}

export function unobserveControl(watcher: ControlWatcher): void {
  dependents.delete(watcher);
}

/** A finger makes a control `:active` only after a delay, and with no event, so touches are noted. */
export function noteTouch(control: EventTarget | null): void {
  touched = control;
}

export function isTouched(control: Element): boolean {
  return control === touched;
}

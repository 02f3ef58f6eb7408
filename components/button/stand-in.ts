// The platform accepts only a built-in button as a form's submitter. So a hidden one, a child of the
// element, is what a page gets as `event.submitter`, and it answers for the element.
import { observeClicks } from './click-observer.js';

export type SubmitButton = HTMLElement & { readonly type: string; disabled: boolean };

/** No slot has this name, so a stand-in is never rendered. */
const SLOT = 'submitter';

/** Under the element's own name, a stand-in would turn `form.elements[name]` into a list. */
const NAME_PREFIX = 'fx-submitter:';

/** What the browser reads from a submitter, besides its name and type. */
const SUBMITTER_ATTRIBUTES = [
  'value',
  'disabled',
  'form',
  'formaction',
  'formenctype',
  'formmethod',
  'formnovalidate',
  'formtarget',
];

const LABEL_PROPERTIES = ['textContent', 'innerText', 'innerHTML'];

/** What form code reads from, or does to, a submitter. */
const FORWARDED_PROPERTIES = [
  ...LABEL_PROPERTIES,
  ...['id', 'name', 'value', 'title', 'className', 'classList', 'dataset', 'style'],
  ...['ariaBusy', 'ariaDisabled', 'ariaLabel'],
];
const FORWARDED_METHODS = [
  ...['getAttribute', 'hasAttribute', 'setAttribute', 'removeAttribute', 'toggleAttribute'],
  ...['click', 'focus', 'blur', 'querySelector', 'getBoundingClientRect'],
];

/** Gives a stand-in's entry the element's name. FormData cannot rename an entry in its place. */
export function restoreName({ formData }: FormDataEvent): void {
  const entries = [...formData];
  if (!entries.some(([name]) => name.startsWith(NAME_PREFIX))) return;
  for (const [name] of entries) formData.delete(name);
  for (const [name, value] of entries) {
    formData.append(name.startsWith(NAME_PREFIX) ? name.slice(NAME_PREFIX.length) : name, value);
  }
}

/** `cloneNode()` and saved markup copy a stand-in as a dead button, which Enter in a field would click. */
export function removeCopiedStandIns(host: Element, standIn?: StandIn): void {
  for (const button of host.querySelectorAll(`:scope > button[slot=${SLOT}]`)) {
    if (button !== standIn?.button) button.remove();
  }
}

export class StandIn {
  readonly button: HTMLButtonElement;
  readonly #host: SubmitButton;
  #isKept = false;
  /**
   * What `button.disabled` reads. It follows the host a microtask late: code that notes and disables
   * each of `form.elements` in turn meets both, and would else "restore" the host to disabled.
   */
  #disabled: boolean;

  constructor(host: SubmitButton) {
    const button = host.ownerDocument.createElement('button');
    this.button = Object.assign(button, { hidden: true, slot: SLOT });
    this.#host = host;
    this.#disabled = host.disabled;
    for (const name of ['name', ...SUBMITTER_ATTRIBUTES]) this.copyAttribute(name);
    this.#forwardToHost();
    observeClicks(button, (event) => {
      event.stopImmediatePropagation();
      event.preventDefault();
      host.click();
    });
  }

  /** Follows a change of one of the host's attributes. */
  copyAttribute(name: string): void {
    const host = this.#host;
    const value = host.getAttribute(name);
    if (name === 'name') this.#setAttribute(name, value && NAME_PREFIX + value);
    if (SUBMITTER_ATTRIBUTES.includes(name)) this.#setAttribute(name, value);
    if (name === 'disabled') {
      queueMicrotask(() => {
        this.#disabled = host.disabled;
      });
    }
    // Several attributes decide the host's type.
    this.#setAttribute('type', host.type === 'submit' ? null : 'button');
  }

  /** Puts the stand-in in the form until the next task. */
  lend(): void {
    this.#attach();
    setTimeout(() => {
      if (!this.#isKept) this.button.remove();
    });
  }

  /** Puts the stand-in in the form for good: a page may hand it to `new FormData()` at any time. */
  keep(): void {
    this.#attach();
    if (this.#isKept) return;
    this.#isKept = true;
    new MutationObserver(() => this.#attach()).observe(this.#host, { childList: true });
    // A `submit` listener that sets the label to "Sending…" cannot wait for that observer.
    for (const property of LABEL_PROPERTIES) this.#surviveSetting(property);
  }

  /** Sets a real attribute, past the methods that are forwarded to the host. */
  #setAttribute(name: string, value: string | null): void {
    const { setAttribute, removeAttribute } = Element.prototype;
    if (value === null) removeAttribute.call(this.button, name);
    else setAttribute.call(this.button, name, value);
  }

  /** Frameworks find their own nodes from the first child on, so the stand-in stays the last. */
  #attach(): void {
    removeCopiedStandIns(this.#host, this);
    if (this.#host.lastChild !== this.button) this.#host.append(this.button);
  }

  #surviveSetting(property: string): void {
    const host = this.#host;
    const inherited = Object.getPrototypeOf(host) as object;
    Object.defineProperty(host, property, {
      configurable: true,
      get: () => String(Reflect.get(inherited, property, host)).replace(this.button.outerHTML, ''),
      set: (value: unknown) => {
        Reflect.set(inherited, property, value, host);
        this.#attach();
      },
    });
  }

  #forwardToHost(): void {
    const host = this.#host;
    for (const property of FORWARDED_PROPERTIES) {
      Object.defineProperty(this.button, property, {
        get: (): unknown => Reflect.get(host, property) ?? '',
        set: (value: unknown) => void Reflect.set(host, property, value),
      });
    }
    for (const method of FORWARDED_METHODS) {
      const value: unknown = (Reflect.get(host, method) as () => unknown).bind(host);
      Object.defineProperty(this.button, method, { value });
    }
    Object.defineProperty(this.button, 'disabled', {
      get: () => this.#disabled,
      set: (disabled: boolean) => {
        host.disabled = disabled;
        this.#disabled = host.disabled;
      },
    });
  }
}

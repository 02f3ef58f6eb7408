import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import { onePer } from '../host.js';

const COPIED = /^(name|value|disabled|form(action|method|novalidate|target|enctype)?|data-.*)$/;

const connected = new Set<FormSubmitter>();

/**
 * Enter in a field clicks the form's first submit button, and only built-in ones count. So for the length of that
 * key press each of ours has a stand-in, and the browser applies all of its own rules.
 */
const watchKeys = onePer((root: Node) =>
  root.addEventListener(
    'keypress',
    (event) => {
      const { form, localName } = event.target as HTMLInputElement;
      if ((event as KeyboardEvent).key !== 'Enter' || !form || !/^(input|select)$/.test(localName))
        return;
      for (const submitter of connected) submitter.offer(form);
    },
    true,
  ),
);

/**
 * Submits for a form-associated element, which the platform does not accept as a submitter. A built-in button stands
 * in, for one task only: one that stayed would upset frameworks that own the element's children.
 */
export class FormSubmitter implements ReactiveController {
  readonly #element: ReactiveElement & { type: string };
  readonly #internals: ElementInternals;
  #standIn?: HTMLButtonElement;

  constructor(element: ReactiveElement & { type: string }, internals: ElementInternals) {
    this.#element = element;
    this.#internals = internals;
    element.addController(this);
  }

  hostConnected(): void {
    connected.add(this);
    watchKeys(this.#element.getRootNode());
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  /** Does to the form what the element's type says. */
  activate(): void {
    const { form } = this.#internals;
    const { type } = this.#element;
    // A field named "reset" hides the form's method.
    if (form && type === 'reset') HTMLFormElement.prototype.reset.call(form);
    if (form && type === 'submit')
      HTMLFormElement.prototype.requestSubmit.call(form, this.#addStandIn());
  }

  /** Lets the browser pick this element as a form's default button. */
  offer(form: HTMLFormElement): void {
    const element = this.#element;
    if (this.#internals.form !== form || element.type !== 'submit') return;
    const standIn = this.#addStandIn();
    const listening = new AbortController();
    // Caught as early as can be, so that the page sees one click, on the element.
    for (const target of [element.ownerDocument.defaultView, standIn]) {
      target?.addEventListener(
        'click',
        (event) => {
          if (event.composedPath()[0] !== standIn) return;
          event.stopImmediatePropagation();
          event.preventDefault();
          element.click();
        },
        { capture: true, signal: listening.signal },
      );
    }
    setTimeout(() => listening.abort());
  }

  #addStandIn(): HTMLButtonElement {
    const element = this.#element;
    const standIn = Object.assign(element.ownerDocument.createElement('button'), {
      hidden: true,
      slot: 'submitter',
    });
    for (const { name, value } of element.attributes)
      if (COPIED.test(name)) standIn.setAttribute(name, value);
    this.#standIn?.remove();
    setTimeout(() => standIn.remove());
    return (this.#standIn = element.appendChild(standIn));
  }
}

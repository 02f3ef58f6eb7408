import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from '../controllers/host.js';
import { perOwner } from '../dom/per-owner.js';

type Button = Host & { readonly type: string };

/** The attributes that a form, or a page's script, reads from a submitter. */
const SUBMITTER_ATTRIBUTE =
  /^(name|value|disabled|form(action|method|novalidate|target|enctype)?|data-.*)$/;

const connected = new Set<FormSubmitter>();

/**
 * Enter in a field clicks the form's first submit button, and only built-in ones count. So for that
 * key press each of ours has a stand-in, and the browser applies all of its own rules.
 * See HTML, "Implicit submission".
 */
function onKeyPress(event: Event): void {
  const { form, localName } = event.target as HTMLInputElement;
  const isField = localName === 'input' || localName === 'select';
  if ((event as KeyboardEvent).key !== 'Enter' || !form || !isField) return;
  for (const submitter of connected) submitter.offer(form);
}

const observeKeys = perOwner((root: Node) => root.addEventListener('keypress', onKeyPress, true));

/**
 * Submits for a form-associated element, which the platform does not accept as a submitter. A
 * built-in button stands in, for one task: one that stayed would upset frameworks that own the
 * element's children.
 */
export class FormSubmitter implements ReactiveController {
  readonly #host: Button;
  readonly #internals: ElementInternals;
  #standIn?: HTMLButtonElement;

  constructor(host: Button, internals: ElementInternals) {
    this.#host = host;
    this.#internals = internals;
    host.addController(this);
  }

  hostConnected(): void {
    connected.add(this);
    observeKeys(this.#host.getRootNode());
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  /** Does to the form what the element's type says. */
  activate(): void {
    const { form } = this.#internals;
    if (!form) return;
    // A field named "reset" hides the form's own method.
    const { reset, requestSubmit } = HTMLFormElement.prototype;
    if (this.#host.type === 'reset') reset.call(form);
    else if (this.#host.type === 'submit') requestSubmit.call(form, this.#addStandIn());
  }

  /** Lets the browser pick this element as a form's default button. */
  offer(form: HTMLFormElement): void {
    const host = this.#host;
    if (this.#internals.form !== form || host.type !== 'submit') return;
    const standIn = this.#addStandIn();
    const redirect = (event: Event): void => {
      if (event.composedPath()[0] !== standIn) return;
      event.stopImmediatePropagation();
      event.preventDefault();
      host.click();
    };
    const listening = new AbortController();
    // Caught as early as can be, so that the page sees one click, on the element.
    for (const target of [host.ownerDocument.defaultView, standIn]) {
      target?.addEventListener('click', redirect, { capture: true, signal: listening.signal });
    }
    setTimeout(() => listening.abort());
  }

  #addStandIn(): HTMLButtonElement {
    const host = this.#host;
    const standIn = host.ownerDocument.createElement('button');
    Object.assign(standIn, { hidden: true, slot: 'submitter' });
    for (const { name, value } of host.attributes) {
      if (SUBMITTER_ATTRIBUTE.test(name)) standIn.setAttribute(name, value);
    }
    this.#standIn?.remove();
    this.#standIn = standIn;
    host.append(standIn);
    setTimeout(() => standIn.remove());
    return standIn;
  }
}

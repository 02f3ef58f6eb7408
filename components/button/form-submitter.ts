import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from '../core/host.js';
import { removeCopiedStandIns, restoreName, StandIn, type SubmitButton } from './stand-in.js';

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
  for (const submitter of connected) submitter.offerAsDefault(form);
}

/** Submits or resets the form of a form-associated element. */
export class FormSubmitter implements ReactiveController {
  readonly #host: Host & SubmitButton;
  readonly #internals: ElementInternals;
  #standIn?: StandIn;

  constructor(host: Host & SubmitButton, internals: ElementInternals) {
    this.#host = host;
    this.#internals = internals;
    host.addController(this);
  }

  hostConnected(): void {
    connected.add(this);
    this.#host.getRootNode().addEventListener('keypress', onKeyPress, true);
    removeCopiedStandIns(this.#host, this.#standIn);
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  attributeChanged(name: string): void {
    this.#standIn?.copyAttribute(name);
  }

  /** Does to the form what the element's type says. */
  activate(): void {
    const { form } = this.#internals;
    if (!form) return;
    // A field named "reset" hides the form's own method.
    const { reset, requestSubmit, addEventListener } = HTMLFormElement.prototype;
    if (this.#host.type === 'reset') {
      reset.call(form);
    } else if (this.#host.type === 'submit') {
      this.#standIn ??= new StandIn(this.#host);
      this.#standIn.keep();
      addEventListener.call(form, 'formdata', restoreName as EventListener, true);
      requestSubmit.call(form, this.#standIn.button);
    }
  }

  /** Lets the browser pick this element as a form's default button. */
  offerAsDefault(form: HTMLFormElement): void {
    if (this.#internals.form !== form || this.#host.type !== 'submit') return;
    this.#standIn ??= new StandIn(this.#host);
    this.#standIn.lend();
  }
}

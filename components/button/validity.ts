import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from '../core/host.js';

type Button = Host & { readonly type: string };

/** A custom error. As on `<button>`, it is kept whatever the type, but stops only a submit button's form. */
export class Validity implements ReactiveController {
  readonly #host: Button;
  readonly #internals: ElementInternals;
  readonly #button: HTMLButtonElement;
  #message = '';

  constructor(host: Button, internals: ElementInternals, button: HTMLButtonElement) {
    this.#host = host;
    this.#internals = internals;
    this.#button = button;
    host.addController(this);
  }

  get applies(): boolean {
    return this.#host.type === 'submit' && this.#internals.willValidate;
  }

  get message(): string {
    return this.applies ? this.#message : '';
  }

  set message(message: string) {
    this.#message = message;
    this.#button.setCustomValidity(message);
    this.syncForm();
  }

  hostUpdate(): void {
    this.syncForm();
  }

  syncForm(): void {
    const message = this.#host.type === 'submit' ? this.#message : '';
    if (!message && this.#internals.validity.valid) return;
    // The browser's bubble needs something to focus, which must be in the shadow root already.
    const anchor = this.#button.parentNode ? this.#button : undefined;
    this.#internals.setValidity({ customError: !!message }, message, anchor);
  }
}

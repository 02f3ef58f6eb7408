import type { ReactiveController } from '@lit/reactive-element';
import { syncAttribute } from '../attributes/reflect.js';
import type { Host } from '../core/host.js';
import { elementById } from './references.js';

/** The attributes that name what a button acts on. */
export type TargetAttribute = 'popovertarget' | 'commandfor';

type Button = Host & { readonly form: HTMLFormElement | null; readonly type: string };

/**
 * Hands `popovertarget` and `commandfor` to the inner button. The browser then acts on the target,
 * anchors the popover, informs assistive technology, and exempts the button from light dismiss.
 */
export class Invoker implements ReactiveController {
  readonly #host: Button;
  readonly #button: HTMLButtonElement;
  /** The targets that were set as elements. */
  readonly #elements = new Map<string, Element>();

  constructor(host: Button, button: HTMLButtonElement) {
    this.#host = host;
    this.#button = button;
    host.addController(this);
  }

  hostUpdate(): void {
    this.sync();
  }

  /** Brings the inner button up to date, which a click cannot wait for. */
  sync(): void {
    const host = this.#host;
    // In a form, only a button that says it is a plain one acts on a target.
    const isPlain = host.type === 'button' && host.matches('[type=button i], [toggle]');
    const acts = !host.form || isPlain;
    const popover = acts ? this.target('popovertarget') : null;
    const commandee = acts ? this.target('commandfor') : null;
    const button = this.#button;
    if (popover !== button.popoverTargetElement) button.popoverTargetElement = popover;
    if (commandee !== (button.commandForElement ?? null)) button.commandForElement = commandee;
    for (const name of ['command', 'popovertargetaction']) {
      syncAttribute(button, name, host.getAttribute(name));
    }
  }

  target(attribute: TargetAttribute): Element | null {
    const id = this.#host.getAttribute(attribute);
    if (id === '') return this.#elements.get(attribute) ?? null;
    return elementById(this.#host, id);
  }

  /** As in HTML, an element that is set leaves its attribute empty. */
  setTarget(attribute: TargetAttribute, element: Element | null | undefined): void {
    if (element) {
      this.#elements.set(attribute, element);
      this.#host.setAttribute(attribute, '');
    } else {
      this.#elements.delete(attribute);
      this.#host.removeAttribute(attribute);
    }
  }
}

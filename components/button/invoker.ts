import type { ReactiveController } from '@lit/reactive-element';
import { syncAttribute } from '../attributes/reflect.js';
import type { Host } from '../controllers/host.js';
import { elementById } from './references.js';

/** The attributes that name what a button acts on. */
export type TargetAttribute = 'popovertarget' | 'commandfor';

type Button = Host & { readonly form: HTMLFormElement | null; readonly type: string };

const isOpen = (popover: Element | null): boolean => !!popover?.matches(':popover-open');

/**
 * Hands `popovertarget` and `commandfor` to the inner button. So the browser does the rest: it acts,
 * anchors the popover, tells assistive technology, and takes no click on the button for one outside.
 */
export class Invoker implements ReactiveController {
  readonly #host: Button;
  readonly #button: HTMLButtonElement;
  /** The targets that were set as elements. */
  readonly #elements = new Map<string, Element>();
  /** The target of the command was an open popover when the click began. */
  #wasOpen = false;

  constructor(host: Button, button: HTMLButtonElement) {
    this.#host = host;
    this.#button = button;
    host.addController(this);
  }

  hostUpdate(): void {
    const host = this.#host;
    // In a form, only a button that says it is a plain one acts on a target.
    const isPlain = host.type === 'button' && host.matches('[type=button i], [toggle]');
    const acts = !host.form || isPlain;
    const popover = acts ? this.target('popovertarget') : null;
    const commandee = acts ? this.target('commandfor') : null;
    const button = this.#button;
    if (popover !== button.popoverTargetElement) button.popoverTargetElement = popover;
    if (commandee !== (button.commandForElement ?? null)) button.commandForElement = commandee;
    syncAttribute(button, 'command', host.getAttribute('command'));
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

  /**
   * A click begins. A toggle is settled now as a show or a hide, so that it does not undo the work
   * of a listener that opens the target itself.
   */
  prepare(): void {
    this.hostUpdate();
    const button = this.#button;
    if (button.popoverTargetElement) {
      syncAttribute(button, 'popovertargetaction', this.#host.getAttribute('popovertargetaction'));
      // Firefox gives no "toggle" for an action that is not set.
      if (!['show', 'hide'].includes(button.popoverTargetAction)) {
        button.popoverTargetAction = isOpen(button.popoverTargetElement) ? 'hide' : 'show';
      }
    }
    this.#wasOpen = isOpen(button.commandForElement);
  }

  /** A click has ended. The inner button is about to act on it, unless it did not pass through. */
  activate(reachesButton: boolean): void {
    const button = this.#button;
    // The target hears the command's name, so that cannot be settled beforehand.
    const toggles = button.command === 'toggle-popover';
    if (toggles && this.#wasOpen !== isOpen(button.commandForElement)) button.command = '';
    if (!reachesButton && (button.popoverTargetElement || button.commandForElement)) {
      // Not composed, this click stays in the shadow root.
      button.dispatchEvent(new MouseEvent('click'));
    }
  }
}

import type { StateController } from '../controllers/state-controller.js';
import { statesOf } from '../dom/controls.js';

/** What the user points at and clicks: the control around an element, or else the element. */
export class Control {
  readonly #host: Element;
  readonly #states: Pick<StateController, 'control'>;

  constructor(host: Element, states: Pick<StateController, 'control'>) {
    this.#host = host;
    this.#states = states;
  }

  get element(): Element {
    const { control } = this.#states;
    // A label and `click()` reach an `<fx-button>`, and not the button inside it.
    return control && !this.#host.shadowRoot!.contains(control) ? control : this.#host;
  }

  get disabled(): boolean {
    const overrides = { disabled: this.#host.hasAttribute('disabled'), active: false };
    return statesOf(this.element, overrides).includes('disabled');
  }
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import type { PropertyValues } from '@lit/reactive-element';
import { SPRITE_ATTRIBUTES } from '../attributes/attributes.js';
import { reflect, type Settable, syncAttribute } from '../attributes/reflect.js';
import { attributeNames, type AttributeTable } from '../attributes/table.js';
import { FLAG, TEXT } from '../attributes/types.js';
import { ownCore } from '../base/fx-element.js';
import { SpriteElement } from '../base/sprite-element.js';
import { expectedInsets } from '../layout/insets.js';
import { ACCESSIBILITY_ATTRIBUTES, forwardAccessibility } from './accessibility.js';
import { Activation } from './activation.js';
import { FormSubmitter } from './form-submitter.js';
import styles from './fx-button.css?inline';
import { Invoker } from './invoker.js';
import plainFace from './plain-face.css?inline';
import { ID_ATTRIBUTES, ReferenceController } from './reference-controller.js';
import { slicedFaceRules } from './sliced-face.js';
import { Validity } from './validity.js';

const BUTTON_ATTRIBUTES = {
  name: { name: 'name', type: TEXT, invalidates: 'host' },
  value: { name: 'value', type: TEXT, invalidates: 'host' },
  formAction: { name: 'formaction', type: TEXT, invalidates: 'host' },
  formMethod: { name: 'formmethod', type: TEXT, invalidates: 'host' },
  formNoValidate: { name: 'formnovalidate', type: FLAG, invalidates: 'host' },
  formTarget: { name: 'formtarget', type: TEXT, invalidates: 'host' },
  formEnctype: { name: 'formenctype', type: TEXT, invalidates: 'host' },
  popoverTarget: { name: 'popovertarget', type: TEXT, invalidates: 'host' },
  popoverTargetAction: { name: 'popovertargetaction', type: TEXT, invalidates: 'host' },
  commandFor: { name: 'commandfor', type: TEXT, invalidates: 'host' },
  command: { name: 'command', type: TEXT, invalidates: 'host' },
  toggle: { name: 'toggle', type: FLAG, invalidates: 'host' },
  pressed: { name: 'pressed', type: FLAG, invalidates: 'host' },
} as const satisfies AttributeTable;

const ATTRIBUTES = { ...SPRITE_ATTRIBUTES, ...BUTTON_ATTRIBUTES };

const STATE_EFFECTS = {
  hover: 'brightness(1.15)',
  active: 'brightness(.72)',
  checked: 'brightness(.8)',
  disabled: 'gray',
};

/**
 * A form control whose face is a sprite.
 *
 * @tag fx-button
 * @slot - The label. It lies over the face, and no effect touches it.
 * @slot face - An `<img>`, `<picture>`, `<video>` or `<canvas>` as the source, in place of `src`.
 * @csspart button - The inner button, which has the focus ring.
 * @csspart label - What wraps the label.
 * @fires {Event} change - The user has switched a `toggle`.
 */
export class FxButton extends SpriteElement {
  /** @internal */
  static formAssociated = true;

  static {
    reflect(this.prototype, BUTTON_ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    const own = [...attributeNames(BUTTON_ATTRIBUTES), 'type', 'form'];
    return [...super.observedAttributes, ...own, ...ACCESSIBILITY_ATTRIBUTES, ...ID_ATTRIBUTES];
  }

  readonly #button: HTMLButtonElement;
  readonly #label = document.createElement('span');
  readonly #submitter: FormSubmitter;
  readonly #invoker: Invoker;
  readonly #validity: Validity;
  readonly #activation: Activation;

  constructor() {
    const button = document.createElement('button');
    super({
      attributes: ATTRIBUTES,
      stateEffects: STATE_EFFECTS,
      sourceSlot: 'face',
      ownControl: button,
      pictureBox: 'padding',
    });
    this.#button = Object.assign(button, { type: 'button', part: 'button' });
    const { internals } = ownCore(this);
    this.#submitter = new FormSubmitter(this, internals);
    this.#invoker = new Invoker(this, button);
    this.#validity = new Validity(this, internals, button);
    new ReferenceController(this);
    this.#activation = new Activation(this, button, () => this.#activate());
  }

  /** `submit` unless set; a toggle, or one with `command` or `commandfor`, is a plain `button` unless set. @attr type */
  get type(): 'submit' | 'reset' | 'button' {
    const type = this.getAttribute('type')?.toLowerCase();
    if (type === 'submit' || type === 'reset' || type === 'button') return type;
    return this.matches('[toggle], [command], [commandfor]') ? 'button' : 'submit';
  }

  set type(type: Settable<'submit' | 'reset' | 'button'>) {
    syncAttribute(this, 'type', type);
  }

  /** The form that it belongs to. It is set by that form's id. @attr {string} form */
  get form(): HTMLFormElement | null {
    return ownCore(this).internals.form;
  }

  set form(form: Settable<string | HTMLFormElement>) {
    syncAttribute(this, 'form', typeof form === 'object' ? form?.getAttribute('id') : form);
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return ownCore(this).internals.labels;
  }

  /** The popover that `popovertarget` names. It can be set to one that has no id. */
  get popoverTargetElement(): Element | null {
    return this.#invoker.target('popovertarget');
  }

  set popoverTargetElement(element: Settable<Element>) {
    this.#invoker.setTarget('popovertarget', element);
  }

  /** The element that `commandfor` names. It can be set to one that has no id. */
  get commandForElement(): Element | null {
    return this.#invoker.target('commandfor');
  }

  set commandForElement(element: Settable<Element>) {
    this.#invoker.setTarget('commandfor', element);
  }

  /** As on `<button>`. */
  get validity(): ValidityState {
    return this.#button.validity;
  }

  /** As on `<button>`. */
  get validationMessage(): string {
    return this.#validity.message;
  }

  /** As on `<button>`. */
  get willValidate(): boolean {
    return this.#validity.applies;
  }

  /** As on `<button>`. */
  checkValidity(): boolean {
    return ownCore(this).internals.checkValidity();
  }

  /** As on `<button>`. */
  reportValidity(): boolean {
    return ownCore(this).internals.reportValidity();
  }

  /** As on `<button>`. */
  setCustomValidity(message: string): void {
    this.#validity.message = String(message);
  }

  /**
   * As on `<button>`, the form has been submitted when this returns.
   *
   * @internal
   */
  override click(): void {
    this.#invoker.sync();
    // With the inner button as its target, the click does not activate a `<summary>` or a `<label>`.
    this.#activation.settle(() => (this.#button.parentNode ? this.#button.click() : super.click()));
  }

  /** @internal */
  override dispatchEvent(event: Event): boolean {
    return this.#activation.settle(() => super.dispatchEvent(event));
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    // A script may validate or read the form before the next update.
    if (name === 'type') this.#validity.syncForm();
    this.#submitter.attributeChanged(name);
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#button.disabled = disabled;
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    const label = this.#label;
    Object.assign(label, { className: 'label', part: 'label' });
    label.append(document.createElement('slot'));
    this.#button.append(ownCore(this).container, label);
    root.append(this.#button);
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const { internals, source } = ownCore(this);
    const pressed = this.toggle ? this.pressed : undefined;
    forwardAccessibility(this, { internals, button: this.#button, label: this.#label, pressed });

    this.describePicture(this.altText);

    const { naturalSize } = this;
    const insets = source.snapshot ? source.snapshot.insets : expectedInsets(this);
    if (insets) this.adoptStyles([styles, slicedFaceRules(insets, naturalSize)], undefined);
    else if (naturalSize) this.adoptStyles([styles], naturalSize);
    else this.adoptStyles([styles, plainFace], undefined);
  }

  #activate(): void {
    if (this.toggle) {
      this.pressed = !this.pressed;
      this.dispatchEvent(new Event('change', { bubbles: true }));
    }
    this.#submitter.activate();
    this.#invoker.sync();
  }
}

export interface FxButton {
  /** Sent with `value` when this button submits. @attr name */
  get name(): string | null;
  set name(value: Settable);
  /** Sent under `name`. @attr {number | string} value */
  get value(): string | null;
  set value(value: Settable);
  /** As on `<button>`. @attr formaction */
  get formAction(): string | null;
  set formAction(value: Settable);
  /** As on `<button>`. @attr formmethod */
  get formMethod(): string | null;
  set formMethod(value: Settable);
  /** As on `<button>`. @attr formnovalidate */
  get formNoValidate(): boolean;
  set formNoValidate(value: Settable<boolean>);
  /** As on `<button>`. @attr formtarget */
  get formTarget(): string | null;
  set formTarget(value: Settable);
  /** As on `<button>`. @attr formenctype */
  get formEnctype(): string | null;
  set formEnctype(value: Settable);
  /** The id of a popover that a click shows or hides. @attr popovertarget */
  get popoverTarget(): string | null;
  set popoverTarget(value: Settable<string>);
  /** As on `<button>`. @attr popovertargetaction */
  get popoverTargetAction(): 'toggle' | 'show' | 'hide' | null;
  set popoverTargetAction(value: Settable<'toggle' | 'show' | 'hide'>);
  /** The id of the element that `command` goes to. @attr commandfor */
  get commandFor(): string | null;
  set commandFor(value: Settable<string>);
  /** As on `<button>`, such as `show-modal`. @attr command */
  get command(): string | null;
  set command(value: Settable<string>);
  /** Each click switches `pressed`. @attr toggle */
  get toggle(): boolean;
  set toggle(value: Settable<boolean>);
  /** A toggle is on. @attr pressed */
  get pressed(): boolean;
  set pressed(value: Settable<boolean>);
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import type { PropertyValues } from '@lit/reactive-element';
import { reflect, type Settable, syncAttribute } from '../attributes/reflect.js';
import { attributeNames, type AttributeTable } from '../attributes/table.js';
import { FLAG, TEXT } from '../attributes/types.js';
import { SPRITE_ATTRIBUTES } from '../base/attributes.js';
import { controllersOf } from '../base/fx-element.js';
import { SpriteElement } from '../base/sprite-element.js';
import { forwardAccessibility, FORWARDED_ATTRIBUTES } from './accessibility.js';
import { afterDispatch } from './activation.js';
import { FormSubmitter } from './form-submitter.js';
import styles from './fx-button.css?inline';
import plainFace from './plain-face.css?inline';
import { slicedFaceRules } from './sliced-face.js';

const BUTTON_ATTRIBUTES = {
  name: { name: 'name', type: TEXT, invalidates: 'host' },
  value: { name: 'value', type: TEXT, invalidates: 'host' },
  formAction: { name: 'formaction', type: TEXT, invalidates: 'host' },
  formMethod: { name: 'formmethod', type: TEXT, invalidates: 'host' },
  formNoValidate: { name: 'formnovalidate', type: FLAG, invalidates: 'host' },
  formTarget: { name: 'formtarget', type: TEXT, invalidates: 'host' },
  formEnctype: { name: 'formenctype', type: TEXT, invalidates: 'host' },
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
    const own = [...attributeNames(BUTTON_ATTRIBUTES), ...FORWARDED_ATTRIBUTES];
    return [...super.observedAttributes, ...own];
  }

  readonly #button: HTMLButtonElement;
  readonly #submitter: FormSubmitter;
  /** Activates the button now for the click whose dispatch began last. */
  #finishClick?: () => void;

  constructor() {
    const button = document.createElement('button');
    super({ attributes: ATTRIBUTES, stateEffects: STATE_EFFECTS, slot: 'face', control: button });
    this.#button = Object.assign(button, { type: 'button', part: 'button' });
    this.#submitter = new FormSubmitter(this, controllersOf(this).internals);
    this.addEventListener('click', (event) => this.#onClick(event), true);
  }

  /** `submit` unless set; a toggle is a plain `button` unless set. @attr type */
  get type(): 'submit' | 'reset' | 'button' {
    const type = this.getAttribute('type')?.toLowerCase();
    if (type === 'submit' || type === 'reset' || type === 'button') return type;
    return this.toggle ? 'button' : 'submit';
  }

  set type(type: Settable<'submit' | 'reset' | 'button'>) {
    syncAttribute(this, 'type', type);
  }

  /** The form that it belongs to. It is set by that form's id. @attr {string} form */
  get form(): HTMLFormElement | null {
    return controllersOf(this).internals.form;
  }

  set form(form: Settable<string | HTMLFormElement>) {
    syncAttribute(this, 'form', typeof form === 'object' ? form?.getAttribute('id') : form);
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return controllersOf(this).internals.labels;
  }

  /**
   * As on `<button>`, the form has been submitted when this returns.
   *
   * @internal
   */
  override click(): void {
    const earlier = this.#finishClick;
    super.click();
    if (this.#finishClick !== earlier) this.#finishClick!();
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#button.disabled = disabled;
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    const label = document.createElement('span');
    Object.assign(label, { className: 'label', part: 'label' });
    label.append(document.createElement('slot'));
    this.#button.append(controllersOf(this).container, label);
    root.append(this.#button);
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const pressed = this.toggle ? String(this.pressed) : this.ariaPressed;
    forwardAccessibility(this, this.#button, { labels: this.labels, pressed });

    const { naturalSize } = this;
    const insets = controllersOf(this).source.snapshot?.insets;
    if (!naturalSize) this.adoptStyles([styles, plainFace], undefined);
    else if (insets) this.adoptStyles([styles, slicedFaceRules(naturalSize, insets)], undefined);
    else this.adoptStyles([styles], naturalSize);
  }

  #onClick(event: Event): void {
    this.#finishClick = afterDispatch(event, () => this.#activate());
  }

  #activate(): void {
    if (this.matches(':disabled')) return;
    if (this.toggle) {
      this.pressed = !this.pressed;
      this.dispatchEvent(new Event('change', { bubbles: true }));
    }
    this.#submitter.activate();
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
  /** Each click switches `pressed`. @attr toggle */
  get toggle(): boolean;
  set toggle(value: Settable<boolean>);
  /** A toggle is on. @attr pressed */
  get pressed(): boolean;
  set pressed(value: Settable<boolean>);
}

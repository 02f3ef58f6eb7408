/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import type { PropertyValues } from '@lit/reactive-element';
import { afterDispatch } from './activation.js';
import { FormSubmitter } from './form-submitter.js';
import { BUTTON_STYLE, PLAIN_RULE, slicedRule } from './fx-button.styles.js';
import { reflect, type Settable } from '../base/reflect.js';
import { SpriteElement, spriteOf } from '../base/sprite-element.js';
import { adoptStyles, BASE_STYLE, dimensionsRule, naturalSizeRule } from '../styles.js';

const STATE_EFFECTS = {
  hover: 'brightness(1.15)',
  active: 'brightness(.72)',
  checked: 'brightness(.8)',
  disabled: 'gray',
};

/** Assistive technology meets the inner button, so these go on to it. */
const FORWARDED = [
  'title',
  ...['label', 'description', 'disabled', 'expanded', 'haspopup', 'current', 'keyshortcuts'].map(
    (name) => `aria-${name}`,
  ),
];
const REFERENCES = ['aria-labelledby', 'aria-describedby', 'aria-controls'];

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
    reflect(this.prototype, {
      name: 'string',
      value: 'string',
      formAction: 'string',
      formMethod: 'string',
      formNoValidate: 'boolean',
      formTarget: 'string',
      formEnctype: 'string',
      toggle: 'boolean',
      pressed: 'boolean',
    });
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [
      ...super.observedAttributes,
      'toggle',
      'pressed',
      'aria-pressed',
      ...FORWARDED,
      ...REFERENCES,
    ];
  }

  readonly #button: HTMLButtonElement;
  readonly #submitter: FormSubmitter;
  #finishClick?: () => void;

  constructor() {
    const button = Object.assign(document.createElement('button'), {
      type: 'button',
      part: 'button',
    });
    super({ slot: 'face', stateEffects: STATE_EFFECTS, control: button });
    this.#button = button;
    this.#submitter = new FormSubmitter(this, spriteOf(this).internals);
    this.addEventListener(
      'click',
      (event) => (this.#finishClick = afterDispatch(event, () => this.#activate())),
      true,
    );
  }

  /** `submit` unless set; a toggle is a plain `button` unless set. @attr type */
  get type(): 'submit' | 'reset' | 'button' {
    const type = this.getAttribute('type')?.toLowerCase();
    return type === 'submit' || type === 'reset' || type === 'button'
      ? type
      : this.toggle
        ? 'button'
        : 'submit';
  }

  set type(type: Settable<'submit' | 'reset' | 'button'>) {
    this.#setAttribute('type', type);
  }

  /** The form that it belongs to. It is set by that form's id. @attr {string} form */
  get form(): HTMLFormElement | null {
    return spriteOf(this).internals.form;
  }

  set form(id: Settable<string | HTMLFormElement>) {
    this.#setAttribute('form', typeof id === 'object' ? id?.getAttribute('id') : id);
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return spriteOf(this).internals.labels;
  }

  /** @internal */
  override click(): void {
    const outer = this.#finishClick;
    super.click();
    if (this.#finishClick !== outer) this.#finishClick!();
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#button.disabled = disabled;
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    const label = Object.assign(document.createElement('span'), { part: 'label' });
    label.append(document.createElement('slot'));
    this.#button.append(spriteOf(this).box, label);
    root.append(this.#button);
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    this.#describe();
    const sprite = spriteOf(this);
    const { frame } = sprite;
    const size = sprite.naturalSize();
    const slice = frame && sprite.slice(frame);
    const face = slice
      ? slicedRule(size!, slice.insets, size![0] / frame.fullWidth)
      : size
        ? naturalSizeRule(size, sprite.lowered)
        : PLAIN_RULE;
    // While the picture loads, the plain look only lends its size.
    adoptStyles(
      this.shadowRoot!,
      BASE_STYLE,
      BUTTON_STYLE,
      `${face}${dimensionsRule(this)}:host(:state(loading)) #box{background:none}`,
    );
  }

  #describe(): void {
    const button = this.#button;
    for (const name of FORWARDED) this.#setAttribute(name, this.getAttribute(name), button);
    this.#setAttribute(
      'aria-pressed',
      this.toggle ? String(this.pressed) : this.ariaPressed,
      button,
    );
    // An id cannot cross into a shadow root, but a reference to its element can.
    const root = this.getRootNode() as Document;
    const [labels, descriptions, controls] = REFERENCES.map(
      (name) =>
        this.getAttribute(name)
          ?.split(/\s+/)
          .flatMap((id) => root.getElementById?.(id) ?? []) ?? null,
    );
    const outside = [...(this.labels as NodeListOf<Element>)].filter(
      (label) => !label.contains(this),
    );
    button.ariaLabelledByElements =
      labels ?? (outside.length && !button.ariaLabel ? outside : null);
    button.ariaDescribedByElements = descriptions;
    button.ariaControlsElements = controls;
  }

  #activate(): void {
    if (this.matches(':disabled')) return;
    if (this.toggle) {
      this.pressed = !this.pressed;
      this.dispatchEvent(new Event('change', { bubbles: true }));
    }
    this.#submitter.activate();
  }

  #setAttribute(name: string, value: string | null | undefined, target: Element = this): void {
    if (value === null || value === undefined) target.removeAttribute(name);
    else if (value !== target.getAttribute(name)) target.setAttribute(name, value);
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

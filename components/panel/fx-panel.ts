import type { PropertyValues } from '@lit/reactive-element';
import { SPRITE_ATTRIBUTES } from '../attributes/attributes.js';
import { DETECT_CORNERS, DETECT_STATES } from '../base/feature-detectors.js';
import { type ElementOptions, ownCore } from '../base/fx-element.js';
import { SpriteElement } from '../base/sprite-element.js';
import { dimensionsRule } from '../css/dimensions.js';
import { expectedInsets } from '../layout/insets.js';
import styles from './fx-panel.css?inline';

const OPTIONS: ElementOptions = {
  attributes: SPRITE_ATTRIBUTES,
  stateEffects: { disabled: 'gray' },
  sourceSlot: 'skin',
  pictureBox: 'border',
  followsFocusWithin: true,
  detectors: [DETECT_STATES, DETECT_CORNERS],
};

const SIDES = ['top', 'right', 'bottom', 'left'];

const pixels = (lengths: readonly number[]): string =>
  lengths.map((length) => `${length}px`).join(' ');

/**
 * A block with a skin behind its content. Effects touch the skin alone.
 *
 * @tag fx-panel
 * @slot - The content, which gives the panel its size.
 * @slot skin - An `<img>`, `<picture>`, `<video>` or `<canvas>` as the source, in place of `src`.
 */
export class FxPanel extends SpriteElement {
  /** How far the border box lies outside the padding box, as a value of `inset`. */
  #borderInset = pixels([0, 0, 0, 0]);

  constructor() {
    super(OPTIONS);
    this.addEventListener('scroll', () => this.#keepSkinInPlace());
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    root.append(ownCore(this).container, document.createElement('slot'));
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    this.describePicture(this.altText);
    this.adoptStyles([styles], undefined);
  }

  /** @internal */
  protected override sizeRules(): string[] {
    const insets = ownCore(this).source.snapshot?.insets ?? expectedInsets(this);
    return [
      insets ? `:host { padding: ${pixels(insets)} }` : '',
      `:host > .container { inset: ${this.#borderInset} }`,
      dimensionsRule(this),
    ];
  }

  /** @internal */
  protected override laidOut(): void {
    const style = getComputedStyle(this);
    const widthOf = (side: string): number =>
      parseFloat(style.getPropertyValue(`border-${side}-width`)) || 0;
    const inset = pixels(SIDES.map((side) => -widthOf(side)));
    if (inset !== this.#borderInset) this.requestUpdate();
    this.#borderInset = inset;
  }

  /** Where the panel itself scrolls, its skin would go with the content. */
  #keepSkinInPlace(): void {
    ownCore(this).container.style.translate = pixels([this.scrollLeft, this.scrollTop]);
  }
}

import type { PropertyValues } from '@lit/reactive-element';
import { SPRITE_ATTRIBUTES } from '../attributes/attributes.js';
import { DETECT_CORNERS, DETECT_STATES } from '../base/feature-detectors.js';
import { type ElementOptions, ownCore } from '../base/fx-element.js';
import { SpriteElement } from '../base/sprite-element.js';
import { NAMING_ATTRIBUTES } from '../core/attribute-controller.js';
import { givenSize } from '../css/dimensions.js';
import styles from './fx-sprite.css?inline';

const OPTIONS: ElementOptions = {
  attributes: SPRITE_ATTRIBUTES,
  stateEffects: { disabled: 'gray' },
  sourceSlot: '',
  detectors: [DETECT_STATES, DETECT_CORNERS],
};

/**
 * An image with shader effects, which lays out as `<img>` does.
 *
 * @tag fx-sprite
 * @slot - An `<img>`, `<picture>`, `<video>` or `<canvas>` as the source, in place of `src`.
 */
export class FxSprite extends SpriteElement {
  #altNode?: HTMLElement;
  /** What the internals were last given. Reading them back is slow. */
  #role: string | null = null;
  #label: string | null = null;

  constructor() {
    super(OPTIONS);
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    root.append(ownCore(this).container);
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const { source } = ownCore(this);
    const { altText } = this;
    this.#describe(altText);
    const hasFailed = !source.source && !source.loading && !this.hasChildSource;
    this.#showAltText(hasFailed ? altText : null);
    // As on `<img>`, `width` and `height` give the ratio until the picture has loaded.
    this.adoptStyles(this.#altNode ? [styles] : [], this.naturalSize ?? givenSize(this));
  }

  #describe(altText: string | null): void {
    if (this.hasControls) {
      // Assistive technology does not look inside an image.
      this.#describeHost('group', altText);
      this.describePicture(undefined);
      return;
    }
    // Where nothing speaks of the host, an inner box is the image: tools cannot see internals.
    const hostIsImage =
      altText === null || NAMING_ATTRIBUTES.some((name) => this.getAttribute(name));
    this.#describeHost(hostIsImage ? 'img' : null, hostIsImage ? altText : null);
    this.describePicture(hostIsImage ? null : altText);
  }

  #describeHost(role: string | null, label: string | null): void {
    const { internals } = ownCore(this);
    if (role !== this.#role) internals.role = role;
    if (label !== this.#label) internals.ariaLabel = label;
    this.#role = role;
    this.#label = label;
  }

  #showAltText(text: string | null): void {
    if (text) {
      this.#altNode ??= Object.assign(document.createElement('span'), { className: 'alt-text' });
      this.#altNode.textContent = text;
      ownCore(this).container.append(this.#altNode);
    } else {
      this.#altNode?.remove();
      this.#altNode = undefined;
    }
  }
}

import type { PropertyValues } from '@lit/reactive-element';
import { SpriteElement, spriteOf } from '../base/sprite-element.js';
import { adoptStyles, BASE_STYLE, dimensionsRule, naturalSizeRule } from '../styles.js';

/**
 * An image with shader effects, which lays out as `<img>` does.
 *
 * @tag fx-sprite
 * @slot - An `<img>`, `<picture>`, `<video>` or `<canvas>` as the source, in place of `src`.
 */
export class FxSprite extends SpriteElement {
  #text?: Text;

  constructor() {
    super({ slot: '', stateEffects: { disabled: 'gray' } });
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    root.append(spriteOf(this).box);
    return root;
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const sprite = spriteOf(this);
    const { box, source, alt, internals } = sprite;
    // Without `alt`, the host is the image, so that `aria-label` or `title` on it gives the name.
    internals.role = alt === null ? 'img' : null;

    // As with <img>, the words stand in for a picture that has failed.
    const words = !sprite.frame && !source.loading && !source.child.media && alt;
    if (words) box.append((this.#text ??= new Text()));
    if (this.#text) this.#text.data = words || '';

    const [width, height] = [this.width, this.height];
    const size =
      sprite.naturalSize() ??
      (Number(width) > 0 && Number(height) > 0 ? [Number(width), Number(height)] : undefined);
    adoptStyles(
      this.shadowRoot!,
      BASE_STYLE,
      `${size ? naturalSizeRule(size, sprite.lowered) : ''}${dimensionsRule(this)}${words ? '#box{overflow:hidden}' : ''}`,
    );
  }
}

import { addBuiltIn } from '../chain/registry.js';
import { FxSprite } from '../components/sprite/fx-sprite.js';
import { defineElement } from '../components/dom/register.js';
import gray from '../shaders/gray/index.js';

addBuiltIn(gray);
defineElement('fx-sprite', FxSprite);

export * from './api.js';
export { FxSprite };

declare global {
  interface HTMLElementTagNameMap {
    'fx-sprite': FxSprite;
  }
}

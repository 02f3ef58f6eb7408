import { addBuiltIn } from '../chain/registry.js';
import { defineElement } from '../components/dom/register.js';
import { FxText } from '../components/text/fx-text.js';
import gray from '../shaders/gray/index.js';

addBuiltIn(gray);
defineElement('fx-text', FxText);

export * from './api.js';
export { FxText };

declare global {
  interface HTMLElementTagNameMap {
    'fx-text': FxText;
  }
}

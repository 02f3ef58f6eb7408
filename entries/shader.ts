import { FxShader } from '../components/shader/fx-shader.js';
import { defineElement } from '../components/dom/register.js';

defineElement('fx-shader', FxShader);

export * from './api.js';
export { FxShader };

declare global {
  interface HTMLElementTagNameMap {
    'fx-shader': FxShader;
  }
}

import { FxShader } from '../components/fx-shader.js';
import { defineElement } from '../components/register.js';

defineElement('fx-shader', FxShader);

export * from './api.js';
export { FxShader };

declare global {
  interface HTMLElementTagNameMap {
    'fx-shader': FxShader;
  }
}

import { addBuiltIn } from '../chain/registry.js';
import { FxButton } from '../components/button/fx-button.js';
import { defineElement } from '../components/base/register.js';
import brightness from '../shaders/brightness/index.js';
import gray from '../shaders/gray/index.js';

addBuiltIn(brightness);
addBuiltIn(gray);
defineElement('fx-button', FxButton);

export * from './api.js';
export { FxButton };

declare global {
  interface HTMLElementTagNameMap {
    'fx-button': FxButton;
  }
}

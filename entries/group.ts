import { addBuiltIn } from '../chain/registry.js';
import { defineElement } from '../components/dom/register.js';
import { FxGroup } from '../components/group/fx-group.js';
import gray from '../shaders/gray/index.js';

addBuiltIn(gray);
defineElement('fx-group', FxGroup);

export * from './api.js';
export { FxGroup };

declare global {
  interface HTMLElementTagNameMap {
    'fx-group': FxGroup;
  }
}

import { addBuiltIn } from '../chain/registry.js';
import { addFeature } from '../components/core/feature-set.js';
import { defineElement } from '../components/dom/register.js';
import mediaChild from '../components/features/media-child/index.js';
import { FxPanel } from '../components/panel/fx-panel.js';
import gray from '../shaders/gray/index.js';

addBuiltIn(gray);
// A child cannot show as the skin while this feature loads, as it can in a sprite.
addFeature(mediaChild);
defineElement('fx-panel', FxPanel);

export * from './api.js';
export { FxPanel };

declare global {
  interface HTMLElementTagNameMap {
    'fx-panel': FxPanel;
  }
}

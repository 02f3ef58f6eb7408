import { addBuiltIn } from '../chain/registry.js';
import { FxButton } from '../components/button/fx-button.js';
import { defineElement } from '../components/dom/register.js';
import { addFeature } from '../components/core/feature-set.js';
import mediaChild from '../components/features/media-child/index.js';
import states from '../components/features/states/index.js';
import brightness from '../shaders/brightness/index.js';
import gray from '../shaders/gray/index.js';

addBuiltIn(brightness);
addBuiltIn(gray);
// A child cannot show as the face while this feature loads, as it can in a sprite.
addFeature(mediaChild);
addFeature(states);
defineElement('fx-button', FxButton);

export * from './api.js';
export { FxButton };

declare global {
  interface HTMLElementTagNameMap {
    'fx-button': FxButton;
  }
}

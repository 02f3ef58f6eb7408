import { addBuiltIn } from '../chain/registry.js';
import { addFeature } from '../components/core/feature-set.js';
import { defineElement } from '../components/dom/register.js';
import gauge from '../components/meter/gauge.js';
import { FxMeter } from '../components/meter/fx-meter.js';
import gray from '../shaders/gray/index.js';

addBuiltIn(gray);
addFeature(gauge);
defineElement('fx-meter', FxMeter);

export * from './api.js';
export { FxMeter };

declare global {
  interface HTMLElementTagNameMap {
    'fx-meter': FxMeter;
  }
}

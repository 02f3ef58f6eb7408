export { type EffectInfo, listEffects, type ParameterInfo } from '../chain/list.js';
export type { ParameterType } from '../chain/effect.js';
export { defineEffect, definePreset, type EffectOptions } from '../components/shader/define.js';
export type { Settings } from '../renderer/gl/gpu.js';
export { configure, type Stats, stats } from '../renderer/display/settings.js';

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap {
    'fx-load': CustomEvent<null>;
    'fx-error': CustomEvent<Error>;
    'fx-animation-end': CustomEvent<null>;
    'fx-cue': CustomEvent<string>;
    'fx-exit': CustomEvent<null>;
    'fx-letter': CustomEvent<string>;
    'fx-reveal-end': CustomEvent<null>;
  }
}

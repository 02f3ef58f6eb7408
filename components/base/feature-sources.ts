import type { FeatureSource } from '../core/feature.js';

const INTERACTION = { entry: 'interaction' };

/**
 * Where the code of each feature comes from, in the order in which features take their turns. A plain
 * sprite downloads none of those that are loaded on demand.
 */
export const FEATURES: Readonly<Record<string, FeatureSource>> = {
  'shared-clock': { load: () => import('../features/shared-clock/index.js') },
  'media-child': { load: () => import('../features/media-child/index.js') },
  sheets: { load: () => import('../features/sheets/index.js') },
  fill: { load: () => import('../features/fill/index.js') },
  states: { load: () => import('../features/states/index.js') },
  transitions: { load: () => import('../features/transitions/index.js') },
  playback: { load: () => import('../features/playback/index.js') },
  slice: { load: () => import('../features/slice/index.js') },
  corners: { load: () => import('../features/corners/index.js') },
  // The meter's entry registers this one.
  gauge: {},
  'hit-area': INTERACTION,
  swap: INTERACTION,
  follow: INTERACTION,
  entrance: INTERACTION,
  click: INTERACTION,
  exit: INTERACTION,
};

import * as shaders from '../../shaders/index.js';

/** By name. `listEffects()` would also give the shaders that other stories have defined. */
export const BUILT_INS = Object.values(shaders).sort((a, b) => a.name.localeCompare(b.name, 'en'));

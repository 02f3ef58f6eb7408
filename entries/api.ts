export { type EffectInfo, listEffects, type ParameterInfo } from '../chain/list.js';
export type { ParameterType } from '../chain/effect.js';
export * from '../components/define.js';
export type { Settings } from '../renderer/painter.js';
export { configure, type Stats, stats } from '../renderer/settings.js';

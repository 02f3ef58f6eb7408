export { bake } from '../bake/bake.js';
export type { BakeOptions } from '../bake/options.js';

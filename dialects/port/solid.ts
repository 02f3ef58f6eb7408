import type { Picture, Stage } from '../../chain/picture.js';
import { dataPass } from '../standalone/passes.js';
import SOLID_GLSL from './solid.glsl';

const SOLID = /* @__PURE__ */ dataPass(SOLID_GLSL);

export const WHITE = [1, 1, 1, 1];

/** One texel of a colour, for an image that is not set. It does not read `from`. */
export function solid(stage: Stage, from: Picture, color: number[]): Picture {
  return stage.pass(SOLID, { color }, { from, rect: { x: 0, y: 0, width: 1, height: 1 } });
}

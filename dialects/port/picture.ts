import type { Picture, Stage } from '../../chain/picture.js';
import type { Input } from '../standalone/input.js';
import { dataPass, imageCopy, upturned } from '../standalone/passes.js';
import { reciprocals } from './geometry.js';
import STRAIGHTEN_GLSL from './straighten.glsl';

const STRAIGHTEN = /* @__PURE__ */ dataPass(STRAIGHTEN_GLSL);

/** The picture with straight alpha. Transparent texels within `rings` of an edge take its colour. */
export function straightened(stage: Stage, input: Input, rings: number): Picture {
  const { picture: from, alpha, texels, isArt, nearest } = input;
  const uniforms = { premultiplied: alpha === 'premultiplied', texel: reciprocals(texels), rings };
  const options = { from, nearest: nearest || isArt, fixedSize: isArt, keep: true };
  return stage.pass(STRAIGHTEN, uniforms, options);
}

/** The picture with its bottom row first. */
export function bottomUp(stage: Stage, { picture, texels, isArt }: Input): Picture {
  return isArt ? imageCopy(stage, picture, texels, { upturn: true }) : upturned(stage, picture);
}

import type { Picture, Rect, Shader, Stage, Standalone } from '../../chain/picture.js';
import COPY_GLSL from './copy.glsl';
import QUAD from './quad.glsl';
import UPTURN_GLSL from './upturn.glsl';

/** The longest side of an image's copy: every WebGL2 device takes it. */
const MAX_IMAGE_SIDE = 2048;

const COPY: Shader = { kind: 'main', glsl: COPY_GLSL };
const UPTURN = /* @__PURE__ */ dataPass(UPTURN_GLSL);

/** A fragment shader of ours, in GLSL ES 1.00, whose output need not be premultiplied. */
export function dataPass(fragment: string): Standalone {
  return {
    kind: 'standalone',
    programs: [{ vertex: QUAD, fragment }],
    explain: ([log]) => log.link,
  };
}

/** A picture in a transparent margin. */
export function padded(stage: Stage, from: Picture, rect: Rect): Picture {
  return stage.pass(COPY, {}, { from, rect, clear: true });
}

/** A picture with its bottom row first and straight alpha. */
export function upturned(stage: Stage, from: Picture, rect?: Rect): Picture {
  return stage.pass(UPTURN, {}, { from, rect });
}

/** The size at which to copy an image parameter, or nothing while it is unset. */
export function imageRect(stage: Stage, parameter: string): Rect | undefined {
  const size = stage.imageSize(parameter);
  if (!size) return undefined;
  const [width, height] = size.map((side) => Math.min(side, MAX_IMAGE_SIDE));
  return { x: 0, y: 0, width, height };
}

/** An image parameter as hosts with y up give it. */
export function upturnedImage(stage: Stage, image: Picture, parameter: string): Picture {
  const rect = imageRect(stage, parameter);
  return rect ? upturned(stage, image, rect) : image;
}

import type { Picture, Rect, Shader, Stage, Standalone } from '../../chain/picture.js';
import COPY_GLSL from './copy.glsl';
import QUAD from './quad.glsl';
import RESAMPLE_GLSL from './resample.glsl';

const VERSION = '#version 300 es\n';
const DATA_PASS_HEADER = `precision highp float; precision highp int; precision highp sampler2D;
uniform sampler2D u_source; in vec2 fxUv; out vec4 fxOut;`;

const COPY: Shader = { kind: 'main', glsl: COPY_GLSL };
const RESAMPLE = /* @__PURE__ */ dataPass(RESAMPLE_GLSL);

/**
 * A fragment shader of ours whose output need not be premultiplied. It is given `u_source` and
 * `fxUv`, and writes `fxOut`.
 */
export function dataPass(glsl: string): Standalone {
  const vertex = VERSION + QUAD.replace('attribute', 'in').replace('varying', 'out');
  return {
    kind: 'standalone',
    programs: [{ vertex, fragment: VERSION + DATA_PASS_HEADER + glsl }],
    explain: ([log]) => log.fragment || log.link,
  };
}

/** A picture in a transparent margin. */
export function padded(stage: Stage, from: Picture, rect: Rect): Picture {
  return stage.pass(COPY, {}, { from, rect, clear: true });
}

/** A drawn picture with its bottom row first, and with straight alpha if `straighten` is set. */
export function upturned(stage: Stage, from: Picture, { straighten = false } = {}): Picture {
  return stage.pass(RESAMPLE, { upturn: true, straighten }, { from });
}

/** A copy of an image in a texture of the given size, with its bottom row first if `upturn` is set. */
export function imageCopy(
  stage: Stage,
  from: Picture,
  size: readonly number[],
  { upturn = false } = {},
): Picture {
  const [width, height] = size.map((side) => Math.min(side, stage.maxSize));
  const options = { from, rect: { x: 0, y: 0, width, height }, fixedSize: true, keep: true };
  return stage.pass(RESAMPLE, { upturn, straighten: false }, options);
}

/** An image parameter in a texture of its natural size. */
export function naturalImage(stage: Stage, image: Picture, parameter: string): Picture {
  const size = stage.imageSize(parameter);
  // A vector image comes painted on the frame's pixels, and any other as it is.
  const isPainted = size && image.aligned && (image.width !== size[0] || image.height !== size[1]);
  return isPainted ? imageCopy(stage, image, size) : image;
}

/** An image parameter as hosts with y up give it. */
export function upturnedImage(stage: Stage, image: Picture, parameter: string): Picture {
  const size = stage.imageSize(parameter);
  return size ? imageCopy(stage, image, size, { upturn: true }) : image;
}

import { defaultVertex, type Dialect } from '../dialect.js';
import { type Source, usesAny } from '../glsl/source.js';
import { port } from '../port/index.js';
import { ES_100_MACROS, mainStage } from '../port/main-stage.js';
import {
  firstSamplerAsPicture,
  type Givens,
  PICTURE,
  scaleAndMove,
  settable,
} from '../uniforms/givens.js';
import DEFAULT_VERTEX from './default-vertex.glsl';

/** The world is the picture: in lengths from its bottom left, y up. */
const POSITION = 'vec4(fxCorner * fxScreen.xy, 0, 1)';

function givensOf(fragment: Source): Givens {
  const givens: Givens = {
    u_texture: PICTURE,
    u_projTrans: settable('mat4', ({ size: [width, height] }) =>
      scaleAndMove([2 / width, 2 / height, 0], [-1, -1]),
    ),
  };
  if (usesAny(fragment, 'u_texture')) return givens;
  return { ...givens, ...firstSamplerAsPicture(fragment.globals, givens) };
}

/** The shaders of libGDX's `SpriteBatch`. */
export const libgdx: Dialect = {
  name: 'libgdx',
  translate(files) {
    const then = 'gl_FragColor = fxPremultiply(gl_FragColor);';
    const fragment = mainStage(files.fragment, ES_100_MACROS, then);
    return port({
      fragment,
      vertex: mainStage(files.vertex ?? defaultVertex(DEFAULT_VERTEX), ES_100_MACROS),
      attributes: { position: POSITION },
      origin: 'bottom',
      alpha: 'straight',
      wrap: files.wrap,
      givens: givensOf(fragment.source),
      conventions: true,
      needs: [[/^a_(normal|tangent|binormal)$/, 'a mesh with normals']],
    });
  },
};

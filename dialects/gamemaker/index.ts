import { GAMEMAKER_DIVIDER } from '../detect.js';
import { defaultVertex, type Dialect, type Files } from '../dialect.js';
import { derivedSource, type Source } from '../glsl/source.js';
import { fromTopLeft } from '../port/geometry.js';
import { port } from '../port/index.js';
import { mainStage } from '../port/main-stage.js';
import { constant, type Givens, PICTURE } from '../uniforms/givens.js';
import { spread } from '../glsl/shapes.js';
import DEFAULT_VERTEX from './default-vertex.glsl';
import GLOBALS from './globals.glsl';
import MACROS from './macros.glsl';

/** The room is the picture: in lengths from its top left, y down. */
const POSITION = 'vec4(vec2(fxCorner.x, 1.0 - fxCorner.y) * fxScreen.xy, 0, 1)';

function givens(): Givens {
  const unmoved = spread('mat4', 1);
  const off = constant('bool', false);
  return {
    gm_BaseTexture: PICTURE,
    // In the order of the macros that start with MATRIX_.
    gm_Matrices: {
      type: 'mat4[5]',
      read: ({ size }) => [unmoved, fromTopLeft(size), unmoved, unmoved, fromTopLeft(size)].flat(),
    },
    gm_AlphaTestEnabled: off,
    gm_AlphaRefValue: constant('float', 0),
    gm_LightingEnabled: off,
    gm_AmbientColour: constant('vec4', [0, 0, 0, 1]),
    gm_VS_FogEnabled: off,
    gm_PS_FogEnabled: off,
    gm_FogStart: constant('float', 0),
    gm_RcpFogRange: constant('float', 0),
    gm_FogColour: constant('vec4', [0, 0, 0, 1]),
  };
}

/** Both stages, from their own files or from the one file of GameMaker Studio 1. */
function stagesOf({ fragment, vertex }: Files): { fragment: Source; vertex: Source } {
  const divider = GAMEMAKER_DIVIDER.exec(fragment.glsl);
  if (!divider) return { fragment, vertex: vertex ?? defaultVertex(DEFAULT_VERTEX) };

  const first = fragment.glsl.slice(0, divider.index);
  const second = fragment.glsl.slice(divider.index + divider[0].length);
  const secondLines = fragment.lines.slice(first.split('\n').length - 1);
  return {
    vertex: vertex ?? derivedSource({ ...fragment, glsl: first }, fragment.lines),
    fragment: derivedSource({ ...fragment, glsl: second }, secondLines),
  };
}

/** GameMaker's GLSL ES shaders. */
export const gamemaker: Dialect = {
  name: 'gamemaker',
  translate(files) {
    const { fragment, vertex } = stagesOf(files);
    return port({
      fragment: {
        ...mainStage(fragment, MACROS, 'gl_FragColor = fxPremultiply(gl_FragColor);'),
        before: GLOBALS,
      },
      vertex: { ...mainStage(vertex, MACROS), before: GLOBALS },
      attributes: { position: POSITION },
      origin: 'top',
      givens: givens(),
      alpha: 'straight',
      wrap: files.wrap,
      conventions: true,
      needs: [[/^(in_Normal|DoLighting)$/, 'a mesh with normals']],
    });
  },
};

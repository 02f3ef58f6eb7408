import { type Dialect, missingEntryPoint } from '../dialect.js';
import { Refusal } from '../glsl/refusal.js';
import { isFunction } from '../glsl/declarations.js';
import { definesFunction, type Source } from '../glsl/source.js';
import { fromTopLeft, matrix, zoomOf } from '../port/geometry.js';
import { port, type PortedStage } from '../port/index.js';
import { preprocess, sourceOf } from '../port/preprocess.js';
import { solid, WHITE } from '../port/solid.js';
import { naturalImage } from '../standalone/passes.js';
import { type Givens, identity, PICTURE, scaleAndMove } from '../uniforms/givens.js';
import FRAGMENT_MAIN from './fragment-main.glsl';
import GLOBALS from './globals.glsl';
import MACROS from './macros.glsl';
import VERTEX_MAIN from './vertex-main.glsl';

/**
 * Statements that call each entry point, by its type and name. The first stands in for none. The
 * `true` says that the sampler before it is the picture: see port/samplers.ts.
 */
const FRAGMENT_CALLS = new Map([
  ['', 'gl_FragColor = VaryingColor * texture(fxPicture, VaryingTexCoord.xy)'],
  [
    'vec4 effect',
    'gl_FragColor = effect(VaryingColor, fxPicture, true, VaryingTexCoord.xy, fxFromTop(gl_FragCoord).xy)',
  ],
  ['void effect', 'effect()'],
  [
    'void effects',
    'effects(VaryingColor, fxPicture, true, VaryingTexCoord.xy, fxFromTop(gl_FragCoord).xy)',
  ],
  ['void pixelmain', 'pixelmain()'],
]);
const VERTEX_CALLS = new Map([
  ['', 'gl_Position = ClipSpaceFromLocal * VertexPosition'],
  ['vec4 position', 'gl_Position = position(ClipSpaceFromLocal, VertexPosition)'],
  ['void vertexmain', 'vertexmain()'],
]);

const VERTEX_GLOBALS = 'vec4 VertexPosition, VertexTexCoord, VertexColor; int love_VertexID;';

function givens(): Givens {
  return {
    MainTex: PICTURE,
    // The last two turn gl_FragCoord.y into a distance from the top, which ours is already.
    love_ScreenSize: { type: 'vec4', read: ({ size }) => [...size, 1, 0] },
    ViewSpaceFromLocal: matrix((drawing) => scaleAndMove(zoomOf(drawing), [0, 0])),
    ClipSpaceFromView: matrix(({ size }) => fromTopLeft(size)),
    ClipSpaceFromLocal: { ...matrix(({ texels }) => fromTopLeft(texels)), always: true },
    ViewNormalFromLocal: identity('mat3'),
  };
}

/** One text serves both stages, each with a macro of its name. Its entry is empty if it has none. */
function stageOf(
  text: Source,
  macro: string,
  calls: Map<string, string>,
  main: string,
): PortedStage {
  const source = preprocess(text, `${MACROS}\n#define ${macro} 1`);
  const entry = source.globals.find(
    (global) => isFunction(global) && calls.has(`${global.type} ${global.name}`),
  );
  const call = calls.get(entry ? `${entry.type} ${entry.name}` : '')!;
  return {
    source: entry ? source : sourceOf(source, []),
    entry: entry?.name ?? '',
    before: macro === 'VERTEX' ? GLOBALS + VERTEX_GLOBALS : GLOBALS,
    after: main.replace('FX_CALL', call),
  };
}

/** LÖVE, up to version 12. */
export const love: Dialect = {
  name: 'love',
  translate(files) {
    const text = files.fragment;
    if (definesFunction(text, 'computemain')) {
      throw new Refusal(`${text.file} is a compute shader, which cannot run on a sprite.`);
    }
    const fragment = stageOf(text, 'PIXEL', FRAGMENT_CALLS, FRAGMENT_MAIN);
    const vertex = stageOf(files.vertex ?? text, 'VERTEX', VERTEX_CALLS, VERTEX_MAIN);
    if (files.vertex && !vertex.entry) throw missingEntryPoint(files.vertex, 'position');
    // A mistake can hide `effect` from us, and the sprite must not then draw as if it had none.
    const namesEffect = text.tokens.some(
      (token, index) => token.text === 'effect' && text.tokens[index + 1]?.text === '(',
    );
    if (!fragment.entry && (namesEffect || !vertex.entry)) throw missingEntryPoint(text, 'effect');

    return port({
      fragment,
      vertex,
      attributes: { position: 'VertexPosition' },
      origin: 'top',
      givens: givens(),
      alpha: 'straight',
      wrap: files.wrap,
      conventions: true,
      needs: [[/^VideoTexel$/, "a video's planes"]],
      image: (stage, image, parameter) =>
        stage.imageSize(parameter)
          ? naturalImage(stage, image, parameter)
          : solid(stage, image, WHITE),
    });
  },
};

import { Constants } from '../constants/constants.js';
import { type Dialect, refuseVertexShader } from '../dialect.js';
import type { Source } from '../glsl/source.js';
import { fromTopLeft, matrix, reciprocals, zoomOf } from '../port/geometry.js';
import { type Needs, port, refuseNeed } from '../port/index.js';
import { preprocess } from '../port/preprocess.js';
import { solid, WHITE } from '../port/solid.js';
import { naturalImage } from '../standalone/passes.js';
import {
  clock,
  type Given,
  type Givens,
  identity,
  PICTURE,
  scaleAndMove,
} from '../uniforms/givens.js';
import FRAGMENT_GLOBALS from './fragment-globals.glsl';
import FRAGMENT_MAIN from './fragment-main.glsl';
import GLOBALS from './globals.glsl';
import { FLAT_NORMAL, type Hints, samplingOf, unsetColor, withHints } from './hints.js';
import { includer } from './include.js';
import MACROS from './macros.glsl';
import { type GodotShader, readGodot } from './syntax.js';
import { isGodot3 } from './version.js';
import VERTEX_GLOBALS from './vertex-globals.glsl';
import VERTEX_MAIN from './vertex-main.glsl';

/** `TIME` starts again after this many seconds. */
const ROLLOVER = 3600;

/** On import, transparent texels this near to an edge take its colour. */
const FILL = 4;

const SCREEN_HINT = /^hint_(screen|depth|normal_roughness)_texture$/;

const NEEDS: Needs = [
  [/^SCREEN_TEXTURE$/, 'the scene behind it'],
  [/^(texture_sdf(_normal)?|screen_uv_to_sdf|sdf_to_screen_uv)$/, "the scene's distance field"],
];

function refuseScreenReads({ source, hints }: GodotShader, original: Source): void {
  const read = [...hints].filter(([name]) => source.used.has(name));
  const names = new Set(read.flatMap(([, each]) => [...each.keys()]));
  const hint = original.tokens.find(({ text }) => names.has(text) && SCREEN_HINT.test(text));
  if (hint) refuseNeed(hint, 'the scene behind it');
}

function givensOf(): Givens {
  const unset = (color: number[]): Given => ({
    type: 'sampler2D',
    read: ({ stage, picture }) => solid(stage, picture, color),
  });
  const centre = (sides: number[]): number[] => sides.map((side) => side / 2);
  return {
    TEXTURE: PICTURE,
    NORMAL_TEXTURE: unset(FLAT_NORMAL),
    SPECULAR_SHININESS_TEXTURE: unset(WHITE),
    TIME: clock('float', (seconds) => seconds % ROLLOVER),
    TEXTURE_PIXEL_SIZE: { type: 'vec2', read: ({ texels }) => reciprocals(texels) },
    SCREEN_PIXEL_SIZE: { type: 'vec2', read: ({ size }) => reciprocals(size) },
    MODEL_MATRIX: identity('mat4'),
    CANVAS_MATRIX: matrix((drawing) => scaleAndMove(zoomOf(drawing), centre(drawing.size))),
    SCREEN_MATRIX: matrix(({ size }) => fromTopLeft(size)),
    WORLD_MATRIX: identity('mat4'),
    EXTRA_MATRIX: identity('mat4'),
    PROJECTION_MATRIX: matrix(({ texels: [width, height] }) =>
      scaleAndMove([2 / width, -2 / height], [0, 0]),
    ),
  };
}

/** Godot 3 and 4: `canvas_item` shaders. */
export const godot: Dialect = {
  name: 'godot',
  translate(files) {
    refuseVertexShader(files.vertex);
    const preprocessed = preprocess(files.fragment, MACROS, includer(files));
    const shader = readGodot(preprocessed);
    const { source, renderModes } = shader;
    refuseScreenReads(shader, preprocessed);

    const hintsOf = (uniform: string): Hints => shader.hints.get(uniform) ?? new Map();
    const isVersion3 = isGodot3(files, source);
    const isPremultiplied = renderModes.has('blend_premul_alpha');
    const settings = `const bool FX_GODOT_3 = ${isVersion3}, FX_PREMULTIPLIED = ${isPremultiplied},
      FX_STARTS_TEXTURED = ${!isVersion3 || !source.used.has('COLOR')};`;
    const constants = new Constants(preprocessed);

    return port({
      fragment: {
        source,
        entry: 'fragment',
        fallback: 'void fragment() {}',
        before: GLOBALS + FRAGMENT_GLOBALS,
        after: settings + FRAGMENT_MAIN,
      },
      vertex: {
        source,
        entry: 'vertex',
        fallback: 'void vertex() {}',
        before: GLOBALS + VERTEX_GLOBALS,
        after: VERTEX_MAIN,
      },
      origin: isVersion3 ? 'bottom' : 'top',
      alpha: 'straight',
      // Premultiplied output would show the colour that fills transparent texels.
      fill: isPremultiplied ? 0 : FILL,
      wrap: files.wrap,
      givens: givensOf(),
      needs: NEEDS,
      refine: (parameter, uniform) =>
        withHints(parameter, uniform, hintsOf(uniform.name), constants),
      sampling: (uniform) => samplingOf(hintsOf(uniform)),
      image(stage, image, parameter, uniform) {
        if (stage.imageSize(parameter)) return naturalImage(stage, image, parameter);
        return solid(stage, image, unsetColor(hintsOf(uniform)));
      },
    });
  },
};

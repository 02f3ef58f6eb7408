import type { Picture, Rect, Stage } from '../../chain/picture.js';
import { type Dialect, type Files, refuseVertexShader } from '../dialect.js';
import type { Source } from '../glsl/source.js';
import { fromTopLeft, matrix, reciprocals, texelsOf, zoomOf } from '../port/geometry.js';
import { type Needs, port, refuseNeed } from '../port/index.js';
import { preprocess } from '../port/preprocess.js';
import { solid, WHITE } from '../port/solid.js';
import { dataPass, imageRect } from '../standalone/passes.js';
import { clock, type Given, type Givens, identity, scaleAndMove } from '../uniforms/givens.js';
import FRAGMENT_GLOBALS from './fragment-globals.glsl';
import FRAGMENT_MAIN from './fragment-main.glsl';
import GLOBALS from './globals.glsl';
import { FLAT_NORMAL, type Hints, samplingOf, unsetColor, withHints } from './hints.js';
import IMPORT_GLSL from './import.glsl';
import { includer } from './include.js';
import MACROS from './macros.glsl';
import { type GodotShader, readGodot } from './syntax.js';
import VERTEX_GLOBALS from './vertex-globals.glsl';
import VERTEX_MAIN from './vertex-main.glsl';

/** `TIME` starts again after this many seconds. */
const ROLLOVER = 3600;

const IMPORT = /* @__PURE__ */ dataPass(IMPORT_GLSL);

const ONLY_IN_3 =
  /^(hint_(color|albedo|black|black_albedo|white|aniso)|(WORLD|EXTRA|PROJECTION)_MATRIX|MODULATE|NORMALMAP)$/;
const ONLY_IN_4 =
  /^(#|source_color|hint_default_\w+|filter_(nearest|linear)\w*|repeat_(en|dis)able|group_uniforms|MODEL_MATRIX)$/;

const SCREEN_HINT = /^hint_(screen|depth|normal_roughness)_texture$/;

const NEEDS: Needs = [
  [/^SCREEN_TEXTURE$/, 'the scene behind it'],
  [/^(texture_sdf(_normal)?|screen_uv_to_sdf|sdf_to_screen_uv)$/, "the scene's distance field"],
];

function isGodot3({ dialect, fragment: { tokens, url } }: Files): boolean {
  if (dialect) return dialect === 'godot3';
  if (tokens.some(({ text }) => ONLY_IN_4.test(text))) return false;
  return tokens.some(({ text }) => ONLY_IN_3.test(text)) || /\.shader($|\?)/.test(url ?? '');
}

function refuseScreenReads({ source, hints }: GodotShader, original: Source): void {
  const read = [...hints].filter(([name]) => source.used.has(name));
  const names = new Set(read.flatMap(([, each]) => [...each.keys()]));
  const hint = original.tokens.find(({ text }) => names.has(text) && SCREEN_HINT.test(text));
  if (hint) refuseNeed(hint, 'the scene behind it');
}

function imported(stage: Stage, from: Picture, texel: number[], rect?: Rect): Picture {
  return stage.pass(IMPORT, { texel }, { from, rect, nearest: stage.pixelated, keep: true });
}

function givensOf(picture: Given): Givens {
  const unset = (color: number[]): Given => ({
    type: 'sampler2D',
    read: ({ stage, picture }) => solid(stage, picture, color),
  });
  const centre = (sides: number[]): number[] => sides.map((side) => side / 2);
  return {
    TEXTURE: picture,
    NORMAL_TEXTURE: unset(FLAT_NORMAL),
    SPECULAR_SHININESS_TEXTURE: unset(WHITE),
    TIME: clock('float', (seconds) => seconds % ROLLOVER),
    TEXTURE_PIXEL_SIZE: { type: 'vec2', read: (drawing) => reciprocals(texelsOf(drawing)) },
    SCREEN_PIXEL_SIZE: { type: 'vec2', read: ({ size }) => reciprocals(size) },
    MODEL_MATRIX: identity('mat4'),
    CANVAS_MATRIX: matrix((drawing) => scaleAndMove(zoomOf(drawing), centre(drawing.size))),
    SCREEN_MATRIX: matrix(({ size }) => fromTopLeft(size)),
    WORLD_MATRIX: identity('mat4'),
    EXTRA_MATRIX: identity('mat4'),
    PROJECTION_MATRIX: matrix((drawing) => {
      const [width, height] = texelsOf(drawing);
      return scaleAndMove([2 / width, -2 / height], [0, 0]);
    }),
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
    const isVersion3 = isGodot3(files);
    const isPremultiplied = renderModes.has('blend_premul_alpha');
    const settings = `const bool FX_GODOT_3 = ${isVersion3}, FX_PREMULTIPLIED = ${isPremultiplied},
      FX_STARTS_TEXTURED = ${!isVersion3 || !source.used.has('COLOR')};`;
    const picture: Given = {
      type: 'sampler2D',
      read(drawing) {
        // Premultiplied output would show the colour that fills transparent texels.
        const texel = isPremultiplied ? [0, 0] : reciprocals(texelsOf(drawing));
        return imported(drawing.stage, drawing.picture, texel);
      },
    };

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
      picture,
      givens: givensOf(picture),
      needs: NEEDS,
      refine: (parameter, uniform) => withHints(parameter, uniform, hintsOf(uniform.name)),
      sampling: (uniform) => samplingOf(hintsOf(uniform)),
      image(stage, image, parameter, uniform) {
        const rect = imageRect(stage, parameter);
        if (!rect) return solid(stage, image, unsetColor(hintsOf(uniform)));
        return imported(stage, image, reciprocals([rect.width, rect.height]), rect);
      },
    });
  },
};

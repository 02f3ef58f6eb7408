import type { Picture, Rect, Stage, Standalone } from '../chain/picture.js';
import { shader } from '../chain/shader.js';
import { bind, TIME, type Givens, type Scene } from './bind.js';
import type { Translation } from './index.js';
import { explain, firstError, OWN, rewrite } from './rewrite.js';
import { qualified, type Source } from './source.js';

/** A foreign dialect: what its host would put around a user's code. Our GLSL here is one line of ES 1.00. */
export interface Host {
  givens: Givens;
  /** Code before and after the fragment shader's own. What comes after is open to its macros, so its names start with `fx`. */
  before?: string;
  after?: string;
  /** The vertex shader. */
  vertex?: Source;
  /** The value of a vertex attribute as a `vec4`, from `fxCorner`. */
  attribute?(name: string): string | undefined;
  /** Replacements for the fragment shader's words. */
  words?: Record<string, string>;
  /** Its images are read with y up and straight alpha. */
  yUp?: boolean;
  /** Its images tile. */
  repeat?: boolean;
  /** The result, where that is known without drawing. */
  known?(scene: Scene): Picture | undefined;
}

/** The lines before a user's: the version, and one of declarations. */
const SKIPPED = 2;

/** The longest side of an image's upturned copy: every WebGL2 device takes it. */
const LARGEST = 2048;

const QUAD =
  'attribute vec2 fxCorner;varying vec2 fxUv;void main(){fxUv=fxCorner;gl_Position=vec4(fxCorner*2.-1.,0,1);}';

const UPTURN: Standalone = {
  kind: 'standalone',
  programs: [
    {
      vertex: QUAD,
      fragment:
        'precision highp float;uniform sampler2D u_source;varying vec2 fxUv;' +
        'void main(){vec4 c=texture2D(u_source,vec2(fxUv.x,1.-fxUv.y));gl_FragColor=vec4(c.rgb/max(c.a,1e-6),c.a);}',
    },
  ],
  explain: ([{ link }]) => link,
};
const COPY = /* @__PURE__ */ shader('vec4 fxMain(vec2 uv){return fxSource(uv);}');
const FINISH = /* @__PURE__ */ shader(
  'vec4 fxMain(vec2 uv){return u_result_at(vec2(uv.x,u_flip.x+u_flip.y*uv.y));}',
  { fade: true },
);

/** A picture with its bottom row first and straight alpha. */
export const upturned = (stage: Stage, from: Picture, rect?: Rect): Picture =>
  stage.pass(UPTURN, {}, { from, rect });

/** A picture in a transparent margin. */
export const padded = (stage: Stage, from: Picture, rect: Rect): Picture =>
  stage.pass(COPY, {}, { from, rect, clear: true });

/** A shader with a `main` of its own or of its host's, drawn y up and then turned upright. */
export function standalone(fragment: Source, host: Host): Translation {
  const { vertex, before = '', after = '' } = host;
  const binding = bind(vertex ? [fragment, vertex] : [fragment], {
    ...host.givens,
    fxTime: TIME,
    fxAmount: { type: 'float', read: ({ stage }) => stage.uniforms.amount },
    fxSize: { type: 'vec2', read: ({ size }) => size },
  });

  const named = (glsl: string, words?: Map<string, string>): string =>
    glsl.replace(
      /\w+/g,
      (word) => (Object.hasOwn(host.givens, word) ? binding.names : words)?.get(word) ?? word,
    );

  const program = (modern: boolean): Standalone['programs'][number] => {
    const stageOf = (
      source: Source | undefined,
      before: string,
      after: string,
      words: Map<string, string>,
    ): string => {
      // Attributes become plain variables, which our `main` fills.
      const dropped = new Set(
        source?.globals.filter(isAttribute).flatMap(({ qualifiers }) => qualifiers),
      );
      let layout = false;
      const code =
        source &&
        rewrite(source, binding, modern, (token) => {
          if (!token.depth && token.text !== '(' && token.text !== ')')
            layout = dropped.has(token) && token.text === 'layout';
          return source === vertex && (layout || dropped.has(token))
            ? ' '
            : token.text === 'main' && after
              ? `${OWN}main`
              : words.get(token.text);
        });
      return (
        `#version ${modern ? '300 es' : 100}\nprecision highp float;precision highp int;precision highp sampler2D;` +
        `uniform sampler2D u_source;${binding.header}${named(before, words)}\n${code ?? ''}\n${named(after, words)}`
      );
    };
    const words = (varying: string): [string, string][] =>
      Object.entries(
        modern
          ? {
              attribute: 'in',
              varying,
              gl_FragColor: 'fxOut[0]',
              gl_FragData: 'fxOut',
              texture2D: 'texture',
            }
          : {},
      );
    const output =
      modern && (after || fragment.used.has('gl_FragColor') || fragment.used.has('gl_FragData'));
    const fill = vertex?.globals
      .filter(isAttribute)
      .map(({ name, type }) => `${name}=${type}(${host.attribute!(name) ?? 'vec4(0,0,0,1)'});`);
    return {
      vertex: stageOf(
        vertex,
        '',
        fill ? `attribute vec2 fxCorner;void main(){${fill.join('')}${OWN}main();}` : QUAD,
        new Map(words('out')),
      ),
      fragment: stageOf(
        fragment,
        (output ? 'out vec4 fxOut[1];' : '') + before,
        after,
        new Map([
          ...words('in'),
          ...Object.entries(host.words ?? {}).map(([word, glsl]): [string, string] => [
            word,
            named(glsl),
          ]),
        ]),
      ),
    };
  };

  const drawn: Standalone = {
    kind: 'standalone',
    programs: [program(true), program(false)],
    repeat: host.repeat ? binding.images : undefined,
    explain(logs) {
      // The version that the files were written for is the one whose compiler got further.
      const reach = (log: string): number => firstError(log, 0)?.[0] ?? 1e6;
      const [modern, old] = logs.map((log) => reach(log.vertex) + reach(log.fragment));
      const log = logs[old > modern ? 1 : 0];
      return firstError(log.fragment, 0)
        ? explain(log.fragment, SKIPPED, fragment, binding)
        : vertex && firstError(log.vertex, 0)
          ? explain(log.vertex, SKIPPED, vertex, binding)
          : `${explain(log.link, 0, fragment, binding)}\nEach varying must be declared alike in ${vertex?.file ?? 'a vertex shader'}.`;
    },
  };

  return {
    binding,
    shader: drawn,
    draw(stage, rect) {
      const from = rect ? padded(stage, stage.input, rect) : stage.input;
      const scene: Scene = {
        stage,
        picture: from,
        size: [from.width / stage.density, from.height / stage.density],
      };
      const known = host.known?.(scene);
      if (known === from) return from;
      const image = (picture: Picture, name: string): Picture => {
        const [width, height] =
          (host.yUp && stage.imageSize(name)?.map((side) => Math.min(side, LARGEST))) || [];
        return width ? upturned(stage, picture, { x: 0, y: 0, width, height }) : picture;
      };
      return stage.pass(
        FINISH,
        {
          result:
            known ??
            stage.pass(drawn, binding.uniforms(scene, image), { from, nearest: stage.pixelated }),
          flip: known ? [0, 1] : [(2 * from.y + from.height) / stage.frame.height, -1],
          amount: binding.ownAmount ? 1 : stage.uniforms.amount,
        },
        { from },
      );
    },
  };
}

function isAttribute(global: Source['globals'][number]): boolean {
  return qualified(global, 'attribute') || qualified(global, 'in');
}

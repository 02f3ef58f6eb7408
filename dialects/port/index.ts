import type { Picture, Sampling, Stage } from '../../chain/picture.js';
import type { Translation } from '../dialect.js';
import { refuseAt } from '../glsl/refusal.js';
import { isFunction } from '../glsl/declarations.js';
import { OWN } from '../glsl/rewrite.js';
import { definesFunction, readSource, type Source } from '../glsl/source.js';
import type { Token } from '../glsl/tokens.js';
import { type AttributeValues, fillAttributes } from '../standalone/attributes.js';
import { type Host, standalone } from '../standalone/index.js';
import type { Input } from '../standalone/input.js';
import { readsMipmaps } from '../standalone/mipmaps.js';
import { naturalImage } from '../standalone/passes.js';
import type { StageCode } from '../standalone/program.js';
import { type Givens, isPicture, PICTURE } from '../uniforms/givens.js';
import COMMON from './common.glsl';
import { conventionalUniforms } from './conventions.js';
import { Converter } from './convert.js';
import { bottomUp, straightened } from './picture.js';
import { sourceOf } from './preprocess.js';
import SAMPLERS from './samplers.glsl';
import { simplify } from './simplify.js';
import { reachableFrom } from './statements.js';

/** One stage of an engine's shader. */
export interface PortedStage {
  /** Preprocessed, and without the syntax that only its engine has. */
  source: Source;
  /** The function that the engine calls. */
  entry: string;
  /** That function, for a shader that may leave it out. */
  fallback?: string;
  /** The variables and functions that the engine declares. */
  before?: string;
  /** Our `main`. It calls `fxInitialize()` and then the entry point, which is `fxUserMain` if `main`. */
  after: string;
}

/** Words that cannot work on a lone sprite, and what each of them needs. */
export type Needs = [words: RegExp, need: string][];

/** What an engine does around a shader. */
export interface Port extends Pick<Host, 'givens' | 'alpha' | 'wrap' | 'refine' | 'image'> {
  fragment: PortedStage;
  vertex: PortedStage;
  attributes?: AttributeValues;
  /** The corner from which `gl_FragCoord` counts. `dFdy` runs away from it. */
  origin: 'top' | 'bottom';
  /** The picture has v 0 at its bottom. */
  isBottomUp?: boolean;
  /** With straight alpha: the shader finds colour in transparent texels this near to an edge. */
  fill?: number;
  /** Game code is expected to set the time and sizes, under the usual names. */
  conventions?: boolean;
  needs?: Needs;
  /** How an image parameter is read, where the shader itself says. */
  sampling?(uniform: string): Sampling | undefined;
}

const GLSL_VARIABLES: [name: string, type: string][] = [
  ['gl_Position', 'vec4'],
  ['gl_PointSize', 'float'],
  ['gl_FragCoord', 'vec4'],
  ['gl_FragColor', 'vec4'],
  ['gl_FragData', 'vec4[]'],
  ['fxTime', 'float'],
  ['fxPointer', 'vec2'],
  ['fxAmount', 'float'],
  ['fxSize', 'vec2'],
];

/** The quad is drawn y up. */
const WORDS_BY_ORIGIN = {
  top: { gl_FragCoord: 'fxFromTop(gl_FragCoord)', dFdy: '-dFdy' },
  bottom: { gl_FragCoord: 'fxFromBottom(gl_FragCoord)' },
};

const OTHER_SAMPLERS = /^([iu]sampler[23C]\w+|sampler(Cube|3D|2DArray|2DShadow|External)\w*)$/;

export function refuseNeed(token: Token, need: string): never {
  refuseAt(token, `${token.text} needs ${need}, which a lone sprite does not have.`);
}

function refuseNeeds({ tokens, used }: Source, needs: Needs = []): void {
  const all: Needs = [...needs, [OTHER_SAMPLERS, 'an array, cube, volume or depth texture']];
  tokens.forEach((token, index) => {
    const text = token.text.replace(OWN, '');
    const isFurtherOutput = text === 'gl_FragData' && /^[1-9]/.test(tokens[index + 2]?.text);
    if (isFurtherOutput) refuseAt(token, 'A lone sprite has only one render target.');
    const [, need] = all.find(([words]) => words.test(text)) ?? [];
    if (need && used.has(token.text)) refuseNeed({ ...token, text }, need);
  });
}

function portStage(stage: PortedStage, port: Port): StageCode {
  const { entry, fallback = '' } = stage;
  const isFragment = stage === port.fragment;
  const before = [COMMON, SAMPLERS, stage.before].join('\n');
  const prelude = readSource({ glsl: before, file: stage.source.file }).globals;
  const provided = new Map(GLSL_VARIABLES);
  const pictures = new Set<string>();
  for (const global of prelude) if (!isFunction(global)) provided.set(global.name, global.type);
  for (const [name, given] of Object.entries(port.givens)) {
    provided.set(name, given.type.replace(/\[\d+]/, '[]'));
    if (isPicture(given)) pictures.add(name);
  }

  const tokens = simplify(reachableFrom(entry, stage.source));
  const hidesFill = port.alpha === 'straight' && !port.fill;
  const converter = new Converter(tokens, { entry, provided, isFragment, pictures, hidesFill });
  const source = sourceOf(stage.source, tokens, (token) => converter.textOf(token));
  refuseNeeds(source, port.needs);

  const attributes = isFragment ? '' : fillAttributes(source, port.attributes ?? {});
  const calls = converter.initializers.map((name) => `${name}();`).join('');
  const after = [
    isFragment ? '' : 'attribute vec2 fxCorner;',
    definesFunction(source, entry) ? '' : fallback,
    `void fxInitialize() { ${attributes}${calls} }`,
    stage.after,
  ].join('\n');
  return { source, before, after, words: WORDS_BY_ORIGIN[port.origin] };
}

function pictureOf(engine: Port, stage: Stage, input: Input): Picture {
  // One ring of colour is enough to keep a filtered edge from darkening.
  if (engine.alpha === 'straight') return straightened(stage, input, engine.fill || 1);
  return engine.isBottomUp ? bottomUp(stage, input) : input.picture;
}

/** A game engine's shader, ported to GLSL ES 3.00 and drawn as one quad that covers the picture. */
export function port(engine: Port): Translation {
  const fragment = portStage(engine.fragment, engine);
  const vertex = portStage(engine.vertex, engine);
  const globals = [...fragment.source.globals, ...vertex.source.globals];
  const givens: Givens = {
    ...(engine.conventions && conventionalUniforms(globals)),
    ...engine.givens,
    fxPicture: { ...PICTURE, always: true },
    fxTexels: { type: 'vec2', read: ({ texels }) => texels, always: true },
    fxScreen: { type: 'vec4', read: ({ size, density }) => [...size, ...density], always: true },
  };
  const mipmaps = [engine.fragment, engine.vertex].some(({ source }) => readsMipmaps(source));
  return standalone({
    image: naturalImage,
    ...engine,
    fragment,
    vertex,
    givens,
    versions: [300],
    readsArt: true,
    picture: (stage, input) => pictureOf(engine, stage, input),
    sampling(feed) {
      if (!feed?.parameter) return { mipmaps };
      // Engines set wrapping outside the file. Noise is made to tile; a palette must not.
      const wrap = /noise/i.test(feed.name) ? 'repeat' : 'clamp';
      return { mipmaps, wrap, ...engine.sampling?.(feed.name) };
    },
  });
}

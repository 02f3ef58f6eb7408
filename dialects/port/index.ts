import type { Sampling } from '../../chain/picture.js';
import { refuseAt, type Translation } from '../dialect.js';
import { isFunction } from '../glsl/declarations.js';
import { OWN } from '../glsl/rewrite.js';
import { definesFunction, readSource, type Source } from '../glsl/source.js';
import type { Token } from '../glsl/tokens.js';
import { fillAttributes } from '../standalone/attributes.js';
import { type Host, standalone } from '../standalone/index.js';
import { readsMipmaps } from '../standalone/mipmaps.js';
import type { StageCode } from '../standalone/program.js';
import { type Given, type Givens, PICTURE } from '../uniforms/givens.js';
import COMMON from './common.glsl';
import { conventionalUniforms } from './conventions.js';
import { Converter } from './convert.js';
import { evaluateDefaults } from './evaluate.js';
import { texelsOf } from './geometry.js';
import { sourceOf } from './preprocess.js';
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
export interface Port extends Pick<Host, 'givens' | 'refine' | 'image'> {
  fragment: PortedStage;
  vertex: PortedStage;
  /** The GLSL of a position attribute, as a `vec4`, from `fxCorner`. */
  position?: string;
  /** The GLSL of `gl_FragCoord`. */
  fragCoord?: string;
  /** The texture of the picture. Default: premultiplied. */
  picture?: Given;
  /** Reads of textures give straight alpha. */
  straightens?: boolean;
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
  const before = `${COMMON}\n${stage.before ?? ''}`;
  const prelude = readSource({ glsl: before, file: stage.source.file }).globals;
  const provided = new Map(GLSL_VARIABLES);
  for (const global of prelude) if (!isFunction(global)) provided.set(global.name, global.type);
  for (const [name, { type }] of Object.entries(port.givens)) {
    provided.set(name, type.replace(/\[\d+]/, '[]'));
  }

  const tokens = reachableFrom(entry, stage.source);
  const straightens = !!port.straightens;
  const converter = new Converter(tokens, { entry, provided, isFragment, straightens });
  const source = sourceOf(stage.source, tokens, (token) => converter.textOf(token));
  refuseNeeds(source, port.needs);
  evaluateDefaults([...prelude, ...source.globals]);

  const attributes = isFragment ? '' : fillAttributes(source, port.position ?? 'vec4(0)');
  const calls = converter.initializers.map((name) => `${name}();`).join('');
  const after = [
    isFragment ? '' : 'attribute vec2 fxCorner;',
    definesFunction(source, entry) ? '' : fallback,
    `void fxInitialize() { ${attributes}${calls} }`,
    stage.after,
  ].join('\n');
  const words = { gl_FragCoord: port.fragCoord ?? 'fxFromTop(gl_FragCoord)' };
  return { source, before, after, words };
}

/** A game engine's shader, ported to GLSL ES 3.00 and drawn as one quad that covers the picture. */
export function port(engine: Port): Translation {
  const fragment = portStage(engine.fragment, engine);
  const vertex = portStage(engine.vertex, engine);
  const globals = [...fragment.source.globals, ...vertex.source.globals];
  const givens: Givens = {
    ...(engine.conventions && conventionalUniforms(globals)),
    ...engine.givens,
    fxPicture: { ...(engine.picture ?? PICTURE), always: true },
    fxTexels: { type: 'vec2', read: texelsOf, always: true },
    // The picture's size in lengths, and drawn pixels per length.
    fxScreen: { type: 'vec3', read: ({ size, stage }) => [...size, stage.density], always: true },
  };
  const mipmaps = readsMipmaps(fragment.source);
  return standalone({
    ...engine,
    fragment,
    vertex,
    givens,
    versions: [300],
    sampling(feed) {
      if (!feed?.parameter) return { mipmaps };
      // Engines set wrapping outside the file. Noise is made to tile; a palette must not.
      return { mipmaps, repeat: /noise/i.test(feed.name), ...engine.sampling?.(feed.name) };
    },
  });
}

import type { Effect } from '../chain/effect.js';
import type { Shader, Standalone, Wrap } from '../chain/picture.js';
import { quote } from '../chain/suggest.js';
import { cocos } from './cocos/index.js';
import { detectDialect, dialectName } from './detect.js';
import type { Dialect, Files } from './dialect.js';
import { Refusal } from './glsl/refusal.js';
import { fx } from './fx/index.js';
import { type Code, readSource } from './glsl/source.js';
import { findDialect } from './registry.js';
import { shadertoy } from './shadertoy/index.js';
import { transition } from './transition/index.js';

const MAX_PADDING = 512;

const WRAPS: Wrap[] = ['clamp', 'repeat', 'mirror'];

/** A user's shader, as it was given. */
export interface UserShader {
  name: string;
  fragment: Code;
  vertex?: Code;
  dialect?: string | null;
  padding?: number | string | null;
  wrap?: string | null;
  /** The files that it includes and that have been loaded, by URL. */
  includes?: ReadonlyMap<string, Code>;
}

function paddingOf({ name, padding }: UserShader): number {
  const length = Number(`${padding ?? 0}`.trim().replace(/px$/i, ''));
  if (length >= 0 && length <= MAX_PADDING) return length;
  throw new Error(
    `The padding of "${name}" is ${quote(`${padding}`)}. ` +
      `Give a length from 0 to ${MAX_PADDING}, such as 8.`,
  );
}

function wrapOf({ name, wrap: given }: UserShader): Wrap {
  const word = `${given ?? ''}`.trim().toLowerCase() || 'clamp';
  const wrap = WRAPS.find((each) => each === word);
  if (wrap) return wrap;
  throw new Error(`The wrap of "${name}" is ${quote(`${given}`)}. Use clamp, repeat or mirror.`);
}

function dialectOf(files: Files): Dialect {
  // One dialect serves all versions of an engine.
  const name = files.dialect?.replace(/\d.*/, '') ?? detectDialect(files);
  const dialect =
    [fx, cocos, shadertoy, transition].find((each) => each.name === name) ?? findDialect(name);
  if (dialect) return dialect;
  throw new Refusal(
    `${files.fragment.file} needs another dialect. Import "fx-elements/dialects/${name}".`,
    { dialect: name },
  );
}

/** A user's shader as an effect. It throws on what can be told without compiling. */
export function toEffect(given: UserShader): { effect: Effect; shader: Shader | Standalone } {
  const { name, fragment, vertex, includes = new Map<string, Code>() } = given;
  const padding = paddingOf(given);
  const files: Files = {
    dialect: dialectName(given.dialect),
    fragment: readSource(fragment),
    vertex: vertex && readSource(vertex),
    wrap: wrapOf(given),
    includes,
  };
  const { binding, shader, draw } = dialectOf(files).translate(files);
  // Shaders with equal data share a program and its failure, so what a message quotes is data too.
  Object.assign(shader, { origin: [fragment, vertex, ...includes.values()] });
  const effect: Effect = {
    name,
    description: `From ${fragment.file}.`,
    parameters: binding.parameters,
    animated: binding.animated,
    draw: (stage) => draw(stage, padding),
  };
  return { effect, shader };
}

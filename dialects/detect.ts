import { quote } from '../chain/suggest.js';
import { type Files, missingEntryPoint } from './dialect.js';
import { Refusal } from './glsl/refusal.js';
import { hasQualifier } from './glsl/declarations.js';
import { definesFunction, type Source, usesAny } from './glsl/source.js';
import { isName } from './glsl/tokens.js';

/** The values of `dialect`. */
const NAMES =
  'fx cocos shadertoy transition godot3 godot4 pixi gamemaker love phaser phaser3 phaser3-sprite phaser4 libgdx';

/** What tells the files of an engine. */
interface Engine {
  /** As messages name it. */
  title: string;
  /** Its dialect, if it has one. */
  dialect?: string;
  /** Matches the shader's tokens, with a space around each. */
  marker: RegExp;
  /** Words that it provides, and that the dialects of `fx-elements/shader` lack. */
  provides?: RegExp;
  /** Whether a vertex shader places its quad by what this engine sets, and cocos2d-x does not. */
  places?(vertex: Source): boolean;
}

/** Whether a vertex shader uses one of these uniforms, by type and name, and gives it no default. */
function readsUnset({ globals, used }: Source, uniforms: RegExp): boolean {
  return globals.some(
    ({ name, type, note, value }) =>
      uniforms.test(`${type} ${name}`) && used.has(name) && !note && !value,
  );
}

/** Phaser's post pipelines and filters get their corners in clip space. */
function isPlacedByPhaser(vertex: Source): boolean {
  // A size serves as a projection too.
  const isUnprojected = !vertex.globals.some(
    (global) => hasQualifier(global, 'uniform') && /^(mat|vec2)/.test(global.type),
  );
  if (isUnprojected) return usesAny(vertex, 'inPosition') && !usesAny(vertex, 'u_MVPMatrix');
  return readsUnset(vertex, /^mat4 uProjectionMatrix$/);
}

const PHASER = {
  title: 'a Phaser',
  dialect: 'phaser',
  provides: /^(boundedSampler|forloop)$/,
  places: isPlacedByPhaser,
};

const LIBGDX = {
  title: 'a libGDX',
  dialect: 'libgdx',
  places: (vertex: Source) => readsUnset(vertex, /^mat4 u_projTrans$/),
};

/** Six engines use `main`, and a port may keep another's entry point, so the order matters. */
const ENGINES: Engine[] = [
  {
    title: 'an ISF',
    marker: / (isf_FragNormCoord|RENDERSIZE|IMG_(NORM_|THIS_|THIS_NORM_)?PIXEL) /,
    provides: /^(isf_FragNormCoord|RENDERSIZE|IMG_\w*PIXEL)$/,
  },
  { title: 'a Godot', dialect: 'godot', marker: / shader_type \w+ /, provides: /^shader_type$/ },
  { title: 'a Cocos Creator', marker: / (CCEffect|CCProgram( [\w-]+){1,9}) % \{ / },
  {
    title: 'a Unity',
    marker: / (Shader "|(SubShader|CGPROGRAM|HLSLPROGRAM) )/,
    provides: /^(SubShader|CGPROGRAM|HLSLPROGRAM)$/,
  },
  {
    title: 'an HLSL or PSSL',
    marker: / : ((SV_Target|SV_TARGET|TEXCOORD|S_TARGET_OUTPUT)\d? |COLOR\d? \{)/,
    provides: /^float4$/,
  },
  { title: 'a WGSL', marker: / (@ (fragment|group)|fn \w+ \() /, provides: /^fn$/ },
  {
    title: 'a LÖVE',
    dialect: 'love',
    marker:
      / (vec4 (effect|position) \(|void (effects?|(pixel|vertex|compute)main) \(|extern|Texel) /,
    provides: /^(extern|Texel|Image)$/,
  },
  // With a vertex shader of its own, a file of libGDX may name its varyings as any engine does.
  { ...LIBGDX, marker: / u_projTrans \* / },
  {
    title: 'a GameMaker',
    dialect: 'gamemaker',
    marker: / (gm_BaseTexture|gm_Matrices|v_vTexcoord|v_vColour|in_Position) /,
    provides: /^gm_(BaseTexture|Matrices)$/,
  },
  { ...PHASER, marker: / (uMainSampler|outTexCoord|phaserTemplate|boundedSampler) / },
  { title: 'a Defold', marker: / (var_texcoord0|DIFFUSE_TEXTURE|texture_sampler) / },
  {
    title: 'a PixiJS',
    dialect: 'pixi',
    marker: / (vTextureCoord|vFilterCoord|uOutputFrame|outputFrame) /,
    provides: /^finalColor$/,
    places: (vertex) => readsUnset(vertex, /^(mat3 (p|uP)rojectionMatrix|vec4 (o|uO)utputFrame)$/),
  },
  { ...LIBGDX, marker: / (u_projTrans|a_texCoord0|v_texCoords|v_color) / },
  { ...PHASER, marker: / (outFragCoord|varying vec2 fragCoord) / },
];

/** GameMaker Studio 1 keeps both stages in one file, the vertex shader first. */
export const GAMEMAKER_DIVIDER = /\/\/#+_==_YOYO_SHADER_MARKER_==_#+@~/;

/** The value of `dialect`, or nothing where it is not set. It throws on an unknown one. */
export function dialectName(given: unknown): string | undefined {
  const name = `${given ?? ''}`.trim().toLowerCase();
  if (!name) return undefined;
  const names = NAMES.split(' ');
  if (names.includes(name)) return name;
  throw new Error(`${quote(name)} is not a dialect. Use one of ${names.join(', ')}.`);
}

/** The dialect of `fx-elements/shader` that has this file's entry point. */
function byEntryPoint(source: Source): string | undefined {
  const defines = (entry: string): boolean => definesFunction(source, entry);
  if (['fxMain', 'fxWarp', 'fxColor'].some(defines)) return 'fx';
  if (defines('main')) return 'cocos';
  // Transitions that began on Shadertoy keep a `mainImage`.
  if (defines('transition') && source.used.has('getToColor')) return 'transition';
  if (defines('mainImage')) return 'shadertoy';
  if (defines('transition')) return 'transition';
  const isInMacro = source.tokens.some(({ text, directive }) => directive && text === 'mainImage');
  return isInMacro ? 'shadertoy' : undefined;
}

/** The names that a file is sure to use and never declares, as a global, a local or a macro. */
function undeclaredNames(source: Source): string[] {
  const { tokens, globals, macros } = source;
  const isAllConditional = globals.every(({ token }) => token.conditional);
  const declared = new Set([...macros, ...globals.map(({ token }) => token)].map((t) => t.text));
  const used = new Set<string>();
  tokens.forEach(({ text, field, directive, conditional }, index) => {
    const before = tokens[index - 1]?.text;
    const after = tokens[index + 1]?.text;
    const followsType = isName(before) && !/^(return|else)$/.test(before) && !isName(after);
    const continuesList = before === ',' && (after === '=' || after === ';');
    if (followsType || continuesList) declared.add(text);
    else if (!field && !directive && (isAllConditional || !conditional)) used.add(text);
  });
  return [...used].filter((name) => !declared.has(name));
}

/** Whether the fragment shader reads a varying that the default vertex shader of cocos2d-x lacks. */
function needsVertexShader({ globals, tokens, used }: Source): boolean {
  const certain = tokens.filter(({ conditional, directive }) => !conditional && !directive);
  const certainNames = new Set(certain.map(({ text }) => text));
  const isRead = (name: string): boolean =>
    used.has(name) && (certainNames.has(name) || !used.has('v_texCoord'));
  return globals.some(
    (global) =>
      hasQualifier(global, 'varying', 'in') &&
      !/^v_(texCoord|fragmentColor)$/.test(global.name) &&
      !(global.token.conditional && used.has('v_texCoord')) &&
      isRead(global.name),
  );
}

/** Whether a shader with a `main` needs inputs that cocos2d-x never feeds. */
function lacksCocosInputs({ fragment, vertex }: Files, { places }: Engine): boolean {
  if (vertex) return !!places?.(vertex);
  const { glsl } = fragment;
  return needsVertexShader(fragment) || GAMEMAKER_DIVIDER.test(glsl) || isIsf(fragment);
}

/** An ISF file opens with a comment that declares its inputs, in JSON. */
function isIsf(source: Source): boolean {
  if (!/^\s*\/\*\s*\{\s*"/.test(source.glsl)) return false;
  const header = source.glsl.slice(0, source.glsl.indexOf('*/'));
  const named = [...header.matchAll(/"NAME"\s*:\s*"(\w+)/g)].map(([, name]) => name);
  const inputs = new Set(['TIME', ...named]);
  return undeclaredNames(source).some((name) => inputs.has(name));
}

/** The engine whose markers a shader has. */
export function engineOf({ fragment, vertex }: Files): Engine | undefined {
  if (isIsf(fragment)) return ENGINES[0];
  const words = [...fragment.tokens, ...(vertex?.tokens ?? [])].map(({ text }) => text);
  const code = ` ${words.join(' ')} `;
  // A helper of a shader with a `main` may well be called `effect`.
  const hasMain = definesFunction(fragment, 'main');
  return ENGINES.find(
    ({ marker, dialect }) => !(hasMain && dialect === 'love') && marker.test(code),
  );
}

/** Whether the dialect that has a shader's entry point cannot draw it, because it is this engine's. */
function isForeign(files: Files, byEntry: string, engine: Engine): boolean {
  const sources = files.vertex ? [files.fragment, files.vertex] : [files.fragment];
  const isCocos = (source: Source): boolean =>
    usesAny(source, 'CC_Texture0', 'CC_PMatrix', 'CC_MVPMatrix');
  if (byEntry === 'cocos' && sources.some(isCocos)) return false;
  if (byEntry === 'cocos' && lacksCocosInputs(files, engine)) return true;
  return sources.flatMap(undeclaredNames).some((name) => engine.provides?.test(name));
}

export function unsupported(file: string, { title }: Engine): string {
  return (
    `This is ${title} shader, which cannot run here: ${file}. ` +
    'Port it to GLSL that defines fxColor, fxWarp or fxMain.'
  );
}

/**
 * The name of a shader's dialect. Its entry point decides, unless that reading cannot draw it: so
 * what draws in one release keeps its dialect in the next. It throws where there is none.
 */
export function detectDialect(files: Files): string {
  const byEntry = byEntryPoint(files.fragment);
  const engine = engineOf(files);
  if (byEntry && !(engine && isForeign(files, byEntry, engine))) return byEntry;
  if (engine?.dialect) return engine.dialect;
  const isInFragment = engineOf({ ...files, vertex: undefined }) === engine;
  const { file } = isInFragment ? files.fragment : files.vertex!;
  if (engine && byEntry) throw new Refusal(unsupported(file, engine));
  if (engine) throw new Error(unsupported(file, engine));
  throw missingEntryPoint(files.fragment, 'fxColor, fxWarp, fxMain, main, mainImage or transition');
}

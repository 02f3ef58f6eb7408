import type { Shader, Wrap } from '../../chain/picture.js';
import { type Dialect, missingEntryPoint, refuseVertexShader } from '../dialect.js';
import { explain } from '../glsl/errors.js';
import { OWN, rewrite } from '../glsl/rewrite.js';
import { definesFunction, type Source, usesAny } from '../glsl/source.js';
import { erase, type Token } from '../glsl/tokens.js';
import { Binding } from '../uniforms/binding.js';
import { type Drawing, POINTER, TIME } from '../uniforms/givens.js';
import WRAPPER_GLOBALS from './wrapper-globals.glsl';
import WRAPPER from './wrapper.glsl';

/** Built-in functions that people overload. */
const OVERLOADED =
  /^(min|max|mix|clamp|mod|pow|step|smoothstep|dot|cross|length|distance|abs|sign|round|floor|fract)$/;

/** In the order in which they win. */
const ENTRY_POINTS = [
  { name: 'fxMain', kind: 'main' },
  { name: 'fxWarp', kind: 'warp' },
  { name: 'fxColor', kind: 'color' },
] as const;

/** What stands in for these words under the wrapper: see wrapper-globals.glsl. */
const WRAPPED_WORDS = new Map([
  ['discard', '_fxKept=0.'],
  ['gl_FragCoord', '_fxPixel'],
  ['dFdy', '_fxSlope'],
  ['fxSource', '_fxRead'],
]);

/** The GLSL of the place that a read at `uv` comes from. */
const WRAPPED_UV = { clamp: 'uv', repeat: 'fract(uv)', mirror: '1. - abs(mod(uv, 2.) - 1.)' };

/** Fused or in an atlas, these would show other pictures' pixels and places. */
function needsWrapper(source: Source, entry: string, wrap: Wrap): boolean {
  if (usesAny(source, 'discard', 'gl_FragCoord', 'dFdy')) return true;
  if (wrap !== 'clamp' && entry !== 'fxColor') return true;
  const colorsPixels = entry !== 'fxMain' && definesFunction(source, 'fxColor');
  return colorsPixels && (entry === 'fxWarp' || usesAny(source, 'fxSource'));
}

/** An `fxMain` of ours, which calls the user's entry points. */
function wrapper(source: Source, entry: string): string {
  const read = entry === 'fxWarp' ? `_fxRead(${OWN}fxWarp(uv))` : 'fxSource(uv)';
  let color = read;
  if (entry === 'fxMain') color = `${OWN}fxMain(uv)`;
  else if (definesFunction(source, 'fxColor')) color = `${OWN}fxColor(${read},uv)`;
  return WRAPPER.replace('FX_COLOR', color);
}

/** A default precision would outlast this shader, in a program that it shares. */
function erasePrecisionStatements(tokens: Token[]): void {
  let erasing = false;
  for (const token of tokens) {
    if (token.directive || !(erasing || token.text === 'precision')) continue;
    erasing = token.text !== ';';
    erase([token]);
  }
}

/**
 * The code with its global names made its own, and its macros undefined at its end. Without an
 * `exposed` entry point, it goes under the wrapper.
 */
function isolate(source: Source, binding: Binding, exposed?: string): string {
  const { tokens, globals, macros } = source;
  const own = new Set(
    globals
      .filter(({ name, token }) => name !== exposed && !binding.replaced.has(token))
      .map(({ name }) => name),
  );
  const signatures = new Set(globals.map(({ name, commas }) => `${name} ${commas}`));
  const declaring = new Set(globals.map(({ token }) => token));
  let enclosing = '';

  const callsBuiltIn = ({ text }: Token, next?: Token): boolean => {
    if (!OVERLOADED.test(text) || next?.text !== '(') return false;
    // GLSL has no recursion, so a function that calls its own name means the built-in.
    return enclosing === text || !signatures.has(`${text} ${next.commas}`);
  };
  const rename = (token: Token, index: number): string | undefined => {
    const { text } = token;
    if (declaring.has(token)) enclosing = text;
    else if (callsBuiltIn(token, tokens[index + 1])) return undefined;
    if (own.has(text)) return OWN + text;
    return exposed ? undefined : WRAPPED_WORDS.get(text);
  };

  erasePrecisionStatements(tokens);
  const undefines = macros
    .filter(({ text }) => !/^GL_|__/.test(text))
    .map(({ text }) => `\n#undef ${own.has(text) ? OWN : ''}${text}`);
  return rewrite(source, { uniforms: binding, version: 300, rename }) + undefines.join('');
}

/** Our own dialect: one shader that fuses with its neighbours, as a built-in effect's does. */
export const fx: Dialect = {
  name: 'fx',
  translate({ fragment: source, vertex, wrap }) {
    const entry = ENTRY_POINTS.find(({ name }) => definesFunction(source, name));
    if (!entry) throw missingEntryPoint(source, 'fxColor, fxWarp or fxMain');
    refuseVertexShader(vertex);

    const binding = new Binding([source], {
      givens: { fxTime: TIME, fxPointer: POINTER },
      alpha: 'premultiplied',
    });
    const isWrapped = needsWrapper(source, entry.name, wrap);
    const header =
      binding.header + (isWrapped ? WRAPPER_GLOBALS.replace('FX_WRAPPED', WRAPPED_UV[wrap]) : '');
    const parts = isWrapped
      ? [header, isolate(source, binding), wrapper(source, entry.name)]
      : [header, isolate(source, binding, entry.name)];
    const shader: Shader = {
      kind: isWrapped ? 'main' : entry.kind,
      glsl: parts.join('\n'),
      fade: !binding.appliesAmount,
      explain: (log) => explain(log, header.split('\n').length, source, binding),
    };
    return {
      binding,
      shader,
      draw(stage, padding) {
        // Its givens need the stage alone.
        const uniforms = binding.uniforms({ stage } as Drawing);
        const rect = padding ? stage.grown(padding) : undefined;
        const nearest = stage.pixelated && shader.kind !== 'color';
        const { amount } = stage.uniforms;
        return stage.pass(shader, { ...uniforms, amount }, { rect, clear: !!rect, nearest });
      },
    };
  },
};

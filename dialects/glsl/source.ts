import { type Declarations, isFunction, readDeclarations } from './declarations.js';
import { type Line, type Token, tokenize } from './tokens.js';

export const MAX_SOURCE = 256 * 1024;

/** The text of a user's file. */
export interface Code {
  glsl: string;
  /** What messages call it. */
  file: string;
  /** Where it was loaded from. */
  url?: string;
}

export interface MacroTable {
  has(name: string): boolean;
  expand(tokens: readonly Token[]): Token[];
}

/** A file, read. A dialect may edit the text of its tokens. */
export interface Source extends Code, Declarations {
  /** Where each line of `glsl` came from. */
  lines: readonly Line[];
  tokens: Token[];
  /** Every name that appears outside its own declaration. */
  used: Set<string>;
  /** Of preprocessed code: the macros that it had. Its comments may still name them. */
  expandedMacros?: MacroTable;
}

function faultOf(glsl: string): string | undefined {
  if (glsl.length > MAX_SOURCE) return 'is over the limit of 256 kB. Remove what it does not use';
  if (!glsl.trim()) return 'is empty. Put GLSL in it';
  if (/^\s*</.test(glsl)) {
    return 'is HTML, not GLSL. Check its URL: servers send a page for a missing file';
  }
  if (glsl.includes('\0')) return 'is not UTF-8 text. Save it as UTF-8';
}

/** Reads a user's file. It throws on one that cannot be GLSL at all. */
export function readSource(code: Code): Source {
  const { file } = code;
  const fault = faultOf(code.glsl);
  if (fault) throw new Error(`${file} ${fault}.`);
  const texts = code.glsl.split(/\r\n?|\n/);
  const lines = texts.map((text, index) => ({ file, number: index + 1, text }));
  return derivedSource({ ...code, glsl: texts.join('\n') }, lines);
}

/** Reads code that was made from a user's, whose lines stand for the given ones. */
export function derivedSource({ glsl, file, url }: Code, lines: readonly Line[]): Source {
  const tokens = tokenize(glsl, lines);
  const declarations = readDeclarations(tokens);
  const declaring = new Set(declarations.globals.map(({ token }) => token));
  const uses = tokens.filter((token) => !token.field && !declaring.has(token));
  const used = new Set(uses.map(({ text }) => text));
  return { glsl, file, url, lines, tokens, used, ...declarations };
}

export const definesFunction = ({ globals }: Source, name: string): boolean =>
  globals.some((global) => global.name === name && isFunction(global));

export const definesMacro = ({ macros }: Source, name: string): boolean =>
  macros.some(({ text }) => text === name);

export const usesAny = ({ used }: Source, ...names: string[]): boolean =>
  names.some((name) => used.has(name));

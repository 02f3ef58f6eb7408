import { OWN } from '../glsl/rewrite.js';
import type { Token } from '../glsl/tokens.js';
import { shapeOf } from '../uniforms/numbers.js';
import { isAssignment, type Meaning, type Operand } from './expression.js';
import { Scopes } from './scopes.js';
import {
  builtInScalar,
  builtInType,
  commonScalar,
  elementType,
  literalType,
  promoted,
  scalarOf,
  swizzleType,
  widestType,
} from './types.js';

type Typed = Operand<string>;

/** One of the user's functions. */
export interface Signature {
  name: string;
  /** What it is called in the code that we make. */
  alias: string;
  parameters: string[];
  returns: string;
}

/** Every call tries each, so this keeps the time linear. */
const MAX_OVERLOADS = 32;

/** Built-in functions that people also define, for other types or for older versions of GLSL. */
const OVERLOADED =
  /^(min|max|mix|clamp|mod|pow|step|smoothstep|dot|cross|length|distance|abs|sign|round|floor|fract|inverse|transpose)$/;

const GIVES_BOOL = /^([<>]=?|[=!]=|&&|\|\||\^\^)$/;

/** Built-in functions that count in the image's own pixels: see common.glsl. */
const TEXEL_FUNCTIONS = new Map([
  ['textureSize', 'fxTextureSize'],
  ['texelFetch', 'fxTexelFetch'],
]);

function accepts({ parameters }: Signature, types: string[]): boolean {
  return types.every((type, i) =>
    [type || parameters[i], promoted(type, scalarOf(parameters[i]))].includes(parameters[i]),
  );
}

/** Finds the types of expressions, and writes out the conversions that GLSL ES does not imply. */
export class Typing implements Meaning<string> {
  readonly scopes = new Scopes();
  /** The fields of each struct, with their types. */
  readonly structs = new Map<string, Map<string, string>>();
  /** The function that is being read. */
  enclosing?: Signature;
  readonly #functions = new Map<string, Signature[]>();
  readonly #edits = new Map<Token, string>();
  readonly #straightens: boolean;

  /** With `straightens`, reads of textures give straight alpha. */
  constructor(straightens: boolean) {
    this.#straightens = straightens;
  }

  textOf(token: Token): string {
    return this.#edits.get(token) ?? token.text;
  }

  edit(token: Token, text: string): void {
    this.#edits.set(token, text);
  }

  addFunction(signature: Signature): void {
    const overloads = this.#functions.get(signature.name) ?? [];
    if (overloads.length < MAX_OVERLOADS) overloads.push(signature);
    this.#functions.set(signature.name, overloads);
    this.enclosing = signature;
  }

  /** Makes a value serve where `wanted` is, or a type of the same components. It gives its type. */
  convert(operand: Typed, wanted = ''): string {
    const type = promoted(operand.value, scalarOf(wanted));
    if (type) this.#wrap(operand.first, operand.last, type);
    return type ?? operand.value;
  }

  atom(token: Token): string {
    const { text } = token;
    const variable = this.scopes.find(text);
    if (variable) this.edit(token, variable.name);
    // Godot takes `1f`.
    if (/^\d+f$/.test(text)) this.edit(token, text.replace('f', '.'));
    return variable?.type ?? literalType(text);
  }

  call(callee: Token, args: Typed[], isArray: boolean, close: Token): string {
    const name = callee.text;
    if (isArray) {
      for (const arg of args) this.convert(arg, name);
      return `${name}[]`;
    }
    if (shapeOf(name).size) return name;

    const fields = this.structs.get(name)?.values();
    if (fields) {
      for (const arg of args) this.convert(arg, fields.next().value);
      return name;
    }
    const own = this.#overload(name, args);
    if (!own) return this.#callBuiltIn(callee, args, close);
    args.forEach((arg, i) => this.convert(arg, own.parameters[i]));
    this.edit(callee, own.alias);
    return own.returns;
  }

  member(base: string, name: string): string {
    if (name === 'length()') return 'int';
    return this.structs.get(base)?.get(name) ?? swizzleType(base, name);
  }

  element(base: string): string {
    return elementType(base);
  }

  unary(_operator: string, operand: string): string {
    return operand;
  }

  binary(operator: string, left: Typed, right: Typed): string {
    if (/^(<<|>>)/.test(operator)) return left.value;
    if (isAssignment(operator)) {
      this.convert(right, left.value);
      return left.value;
    }
    const type = this.#unify(left, right);
    return GIVES_BOOL.test(operator) ? 'bool' : type;
  }

  select(_condition: string, ifTrue: Typed, ifFalse: Typed): string {
    return this.#unify(ifTrue, ifFalse);
  }

  #unify(...operands: Typed[]): string {
    const scalar = commonScalar(operands.map(({ value }) => value));
    return widestType(operands.map((operand) => this.convert(operand, scalar)));
  }

  #wrap(first: Token, last: Token, callee: string): void {
    this.edit(first, `${callee}(${this.textOf(first)}`);
    this.edit(last, `${this.textOf(last)})`);
  }

  #overload(name: string, args: Typed[]): Signature | undefined {
    const types = args.map(({ value }) => value);
    // GLSL has no recursion, so a function that seems to call itself means another.
    const own = this.enclosing?.name === name ? `${this.enclosing.parameters}` : undefined;
    const candidates = (this.#functions.get(name) ?? []).filter(
      ({ parameters }) => parameters.length === types.length && `${parameters}` !== own,
    );
    return (
      candidates.find(({ parameters }) => `${parameters}` === `${types}`) ??
      candidates.find((signature) => accepts(signature, types)) ??
      (OVERLOADED.test(name) ? undefined : candidates[0])
    );
  }

  #callBuiltIn(callee: Token, args: Typed[], close: Token): string {
    const name = callee.text;
    const given = args.map(({ value }) => value);
    const scalar = builtInScalar(name, given);
    const type = builtInType(
      name,
      args.map((arg) => this.convert(arg, scalar)),
    );
    this.edit(callee, TEXEL_FUNCTIONS.get(name) ?? name);
    const isRead = type === 'vec4' && /^(texture|texelFetch)/.test(name);
    if (isRead && this.#straightens) this.#wrap(callee, close, 'fxStraighten');
    return type;
  }
}

/** A name that is free of GLSL's reserved words, and of ours. */
export const ownName = (name: string): string => OWN + name;

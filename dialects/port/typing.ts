import { OWN } from '../glsl/rewrite.js';
import type { Token } from '../glsl/tokens.js';
import { shapeOf } from '../glsl/shapes.js';
import { isAssignment, type Meaning, type Operand } from '../glsl/expression.js';
import { Edits } from './edits.js';
import { type SamplerRules, Samplers } from './samplers.js';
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

/** The type of an initialiser in braces, until its place tells. */
const BRACES = '{}';

function accepts({ parameters }: Signature, types: string[]): boolean {
  return types.every(
    (type, i) =>
      type === BRACES ||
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
  readonly edits = new Edits();
  readonly samplers: Samplers;
  /** The initialisers in braces that wait for their type, by their opening brace. */
  readonly #untyped = new Map<Token, { items: Typed[]; close: Token }>();

  constructor(rules: SamplerRules) {
    this.samplers = new Samplers(rules, this.scopes, this.edits);
  }

  addFunction(signature: Signature): void {
    const overloads = this.#functions.get(signature.name) ?? [];
    if (overloads.length < MAX_OVERLOADS) overloads.push(signature);
    this.#functions.set(signature.name, overloads);
    this.enclosing = signature;
  }

  /** Makes a value serve where `wanted` is, or a type of the same components. It gives its type. */
  convert(operand: Typed, wanted = ''): string {
    if (operand.value === BRACES) {
      this.#construct(operand.first, wanted);
      return wanted;
    }
    const type = promoted(operand.value, scalarOf(wanted));
    if (type) this.edits.wrap(operand.first, operand.last, type);
    return type ?? operand.value;
  }

  atom(token: Token): string {
    const { text } = token;
    const variable = this.scopes.find(text);
    if (variable) this.edits.replace(token, variable.name);
    // Godot takes `1f`.
    if (/^\d+f$/.test(text)) this.edits.replace(token, text.replace('f', '.'));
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
    args.forEach((arg, i) => {
      if (own.parameters[i] === 'sampler2D') this.samplers.passFlag(arg);
      else this.convert(arg, own.parameters[i]);
    });
    this.edits.replace(callee, own.alias);
    return own.returns;
  }

  braces(open: Token, items: Typed[], close: Token): string {
    this.#untyped.set(open, { items, close });
    return BRACES;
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

  /** Makes braces a constructor. */
  #construct(open: Token, type: string): void {
    const braces = this.#untyped.get(open);
    if (!braces) return;
    const fields = this.structs.get(type)?.values();
    for (const item of braces.items) this.convert(item, fields?.next().value ?? elementType(type));
    this.edits.replace(open, `${type}(`);
    this.edits.replace(braces.close, ')');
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
    const isOnTexture = given[0] === 'sampler2D' && /^(texture|texelFetch)/.test(name);
    if (isOnTexture) this.samplers.adaptCall(callee, args, close);
    return type;
  }
}

/** A name that is free of GLSL's reserved words, and of ours. */
export const ownName = (name: string): string => OWN + name;

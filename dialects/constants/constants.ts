import { type Global, hasQualifier } from '../glsl/declarations.js';
import { Macros } from '../glsl/macros.js';
import { withUserSpelling } from '../glsl/rewrite.js';
import { shapeOf } from '../glsl/shapes.js';
import type { MacroTable, Source } from '../glsl/source.js';
import { endOfDirective, type Token } from '../glsl/tokens.js';
import { evaluate, type Evaluation, ifConstant } from './evaluate.js';
import { type Constant, construct, fail, single, typed } from './value.js';

/** Godot declares these, and a default comment may use them in any dialect. */
const MATHEMATICAL = { PI: Math.PI, TAU: Math.PI * 2, E: Math.E };

/** The macros of a file that has not been preprocessed, but for those that an `#if` decides. */
function certainMacros({ tokens, macros: names }: Source): MacroTable {
  const macros = new Macros();
  const defining = new Set(names);
  const seen = new Set<string>();
  tokens.forEach((token, index) => {
    if (!defining.has(token)) return;
    if (seen.has(token.text)) macros.undefine(token.text);
    else macros.define(tokens.slice(index, endOfDirective(tokens, index)));
    seen.add(token.text);
  });
  return macros;
}

/** A source's macros and `const` globals, for working out expressions that use them. */
export class Constants {
  readonly #macros: MacroTable;
  readonly #isPreprocessed: boolean;
  /** By the user's names. One that cannot be worked out is there without a value. */
  readonly #values = new Map<string, Constant | undefined>();

  constructor(source: Source) {
    this.#isPreprocessed = !!source.expandedMacros;
    this.#macros = source.expandedMacros ?? certainMacros(source);
    for (const global of source.globals) {
      const name = withUserSpelling(global.name);
      const isKnowable = global.value && hasQualifier(global, 'const') && !this.#values.has(name);
      this.#values.set(name, isKnowable ? ifConstant(() => this.initialValue(global)) : undefined);
    }
  }

  has(name: string): boolean {
    return this.#macros.has(name) || !!this.#valueOf(name);
  }

  /** What a global's initialiser gives, as the global's type. */
  initialValue({ type, length, value = [] }: Global): Constant {
    const { size } = shapeOf(type);
    if (!size) fail(`${type} is not made of numbers`);
    const [constant] = this.ofCode(value.slice(1));
    const isArray = length !== undefined;
    // Only braces leave the type of their items open.
    const isBraced = value[1].text === '{';
    if (isArray && !isBraced) return constant;
    const parts = isBraced ? [constant].flat() : [single(constant)];
    if (isArray) return parts.map((item) => construct(type, [item]));
    if (parts.flatMap(({ numbers }) => numbers).length > size) fail(`it is not of type ${type}`);
    return construct(type, parts);
  }

  /** The values of expressions from the source's code. */
  ofCode(tokens: readonly Token[]): Constant[] {
    return this.#evaluate(this.#isPreprocessed ? tokens : this.#macros.expand(tokens));
  }

  /** The values of expressions from a comment, which no preprocessor has seen. */
  ofComment(tokens: readonly Token[], options: Pick<Evaluation, 'realDivision'>): Constant[] {
    return this.#evaluate(this.#macros.expand(tokens), options);
  }

  #evaluate(tokens: readonly Token[], options?: Pick<Evaluation, 'realDivision'>): Constant[] {
    return evaluate(tokens, { ...options, valueOf: (name) => this.#valueOf(name) });
  }

  #valueOf(written: string): Constant | undefined {
    const name = withUserSpelling(written);
    if (this.#values.has(name) || !Object.hasOwn(MATHEMATICAL, name)) return this.#values.get(name);
    return typed('float', [MATHEMATICAL[name as keyof typeof MATHEMATICAL]]);
  }
}

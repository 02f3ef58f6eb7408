import { refuseAt } from '../glsl/refusal.js';
import { isQualifier } from '../glsl/declarations.js';
import { isName, type Token } from '../glsl/tokens.js';
import { shapeOf } from '../glsl/shapes.js';
import { ExpressionReader } from '../glsl/expression.js';
import type { SamplerRules } from './samplers.js';
import { ownName, type Signature, Typing } from './typing.js';

export interface Conversion extends SamplerRules {
  /** The function that keeps its name, since we call it. */
  entry: string;
  /** The types of the variables that the host declares. */
  provided: ReadonlyMap<string, string>;
  isFragment: boolean;
}

const CONTROL = /^(if|while|for|switch)$/;
const KEYWORD = /^(else|do|case|default|break|continue|discard)$/;

/** How far ahead to look for the `]` of `float[N * 2] name`. */
const MAX_LENGTH_TOKENS = 12;

/**
 * Makes preprocessed code of a lenient dialect into GLSL ES 3.00. It converts integers where floats
 * belong, renames what the user declares, gives brace initialisers their constructors, and moves
 * the initialisers of global variables into functions.
 */
export class Converter {
  /** The functions that initialise globals, in the order in which they must be called. */
  readonly initializers: string[] = [];
  readonly #conversion: Conversion;
  readonly #typing: Typing;
  readonly #reader: ExpressionReader<string>;
  /** Those of the declaration in hand. */
  #qualifiers = new Map<string, Token[]>();

  constructor(tokens: readonly Token[], conversion: Conversion) {
    this.#conversion = conversion;
    this.#typing = new Typing(conversion);
    this.#reader = new ExpressionReader(tokens, this.#typing);
    for (const [name, type] of conversion.provided) {
      this.#typing.scopes.declare(name, { name, type });
    }
    while (!this.#reader.done) this.#step();
  }

  textOf(token: Token): string {
    return this.#typing.edits.textOf(token);
  }

  /** Statements are not parsed as such: it is enough to find their scopes and their expressions. */
  #step(): void {
    const reader = this.#reader;
    const { scopes, enclosing } = this.#typing;
    const text = reader.peek();
    // In Godot, `centroid` and `layout` are free as names.
    if (isQualifier(text) && !scopes.find(text)) return this.#qualifier();
    if (text === 'struct') return this.#struct();
    if (this.#startsDeclaration()) return this.#declaration();

    if (text === '{') {
      scopes.open(reader.take().depth);
    } else if (text === '}' || text === ';') {
      // Many Godot 3 files leave out the last `;` of a block.
      if (text === '}' && !/^[;{}]$/.test(reader.last?.text))
        this.#typing.edits.replace(reader.next!, '; }');
      scopes.close(reader.take().depth);
      this.#qualifiers = new Map();
    } else if (CONTROL.test(text)) {
      const { depth } = reader.take();
      if (text === 'for') scopes.open(depth);
      reader.accept('(');
    } else if (reader.accept('return')) {
      if (reader.peek() !== ';') this.#typing.convert(reader.expression(), enclosing?.returns);
    } else if (KEYWORD.test(text) || /^[,:)]$/.test(text)) {
      reader.take();
    } else {
      reader.expression();
    }
  }

  #qualifier(): void {
    const reader = this.#reader;
    const tokens = [reader.take()];
    const { text } = tokens[0];
    while (text === 'layout' && !reader.done && reader.last.text !== ')')
      tokens.push(reader.take());
    this.#qualifiers.set(text, tokens);
  }

  #isQualified(...words: string[]): boolean {
    return words.some((word) => this.#qualifiers.has(word));
  }

  #startsDeclaration(): boolean {
    const reader = this.#reader;
    const type = reader.peek();
    const isType = shapeOf(type).size || /^(void$|[iu]?sampler[23C])/.test(type);
    if (!isType && !this.#typing.structs.has(type)) return false;
    if (reader.peek(1) !== '[') return isName(reader.peek(1));
    for (let ahead = 2; ahead < MAX_LENGTH_TOKENS; ahead++) {
      if (reader.peek(ahead) === ']') return isName(reader.peek(ahead + 1));
    }
    return false;
  }

  /** Takes an array's length, if one follows a type or a name. */
  #withLength(type: string): string {
    if (!this.#reader.accept('[')) return type;
    this.#reader.list(']');
    return `${type}[]`;
  }

  #type(): string {
    while (isQualifier(this.#reader.peek())) this.#reader.take();
    return this.#withLength(this.#reader.take().text);
  }

  #struct(): void {
    const reader = this.#reader;
    const fields = new Map<string, string>();
    reader.take();
    const name = isName(reader.peek()) ? reader.take().text : '';
    this.#typing.structs.set(name, fields);
    reader.accept('{');
    while (!reader.done && !reader.accept('}')) {
      const type = this.#type();
      do fields.set(reader.take().text, this.#withLength(type));
      while (reader.accept(','));
      reader.accept(';');
    }
    if (isName(reader.peek())) this.#variables(name);
  }

  #declaration(): void {
    const type = this.#type();
    if (this.#reader.peek(1) === '(') this.#function(type);
    else this.#variables(type);
  }

  #function(returns: string): void {
    const reader = this.#reader;
    const typing = this.#typing;
    const token = reader.take();
    const name = token.text;
    const alias = name === this.#conversion.entry ? name : ownName(name);
    const signature: Signature = { name, alias, returns, parameters: [] };
    typing.edits.replace(token, alias);
    typing.scopes.open(reader.take().depth);
    while (!reader.done && !reader.accept(')') && !reader.accept('void')) {
      signature.parameters.push(this.#parameter(signature.parameters.length));
      if (!reader.accept(',')) break;
    }
    typing.addFunction(signature);
  }

  /** Gives its type. In a prototype it may have no name. */
  #parameter(position: number): string {
    const reader = this.#reader;
    const { scopes, edits, samplers } = this.#typing;
    const baseType = this.#type();
    const token = isName(reader.peek()) ? reader.take() : undefined;
    const type = this.#withLength(baseType);
    if (token) edits.replace(token, ownName(token.text));
    const flag = type === 'sampler2D' ? samplers.addFlag(reader.last, position) : undefined;
    if (token) scopes.declare(token.text, { name: ownName(token.text), type, flag });
    return type;
  }

  #variables(baseType: string): void {
    const reader = this.#reader;
    const typing = this.#typing;
    do {
      const token = reader.take();
      const type = this.#withLength(baseType);
      const equals = reader.accept('=');
      if (equals) typing.convert(reader.expression(), type);
      if (typing.scopes.isGlobal) this.#endGlobal(token, type, equals);
      else this.#declare(token, type, ownName(token.text));
    } while (reader.accept(','));
  }

  #endGlobal(token: Token, type: string, equals?: Token): void {
    const reader = this.#reader;
    // The compiler would not see this: a uniform's initialiser is taken out, up to the next `;`.
    if (!/^[,;]$/.test(reader.peek())) refuseAt(reader.last, 'A ";" is missing after this.');
    this.#declareGlobal(token, type);
    if (!equals || this.#isQualified('const', 'uniform') || type.endsWith('[]')) return;

    // GLSL ES 3.00 wants a constant initialiser, but the engines take a uniform too.
    const initializer = `fxInitialize${this.initializers.length}`;
    this.initializers.push(initializer);
    this.#typing.edits.replace(equals, `; void ${initializer}() { ${this.textOf(token)} =`);
    this.#typing.edits.replace(reader.next!, reader.peek() === ',' ? `; } ${type}` : '; }');
  }

  #declare(token: Token, type: string, name: string): void {
    this.#typing.scopes.declare(token.text, { name, type });
    this.#typing.edits.replace(token, name);
  }

  #declareGlobal(token: Token, type: string): void {
    const { isFragment, provided } = this.#conversion;
    const { text } = token;
    // The binding renames uniforms.
    if (this.#isQualified('uniform')) return this.#declare(token, type, text);

    const isOutput = isFragment && this.#isQualified('out');
    const isProvided = provided.has(text) && this.#isQualified('varying', 'in', 'out');
    this.#declare(token, type, ownName(text));
    if (!isOutput && !isProvided) return;
    // The host has its own. This one becomes a plain variable that nothing uses.
    for (const qualifier of [...this.#qualifiers.values()].flat())
      this.#typing.edits.replace(qualifier, '');
    this.#typing.scopes.declare(text, { type, name: isOutput ? 'gl_FragColor' : text });
  }
}

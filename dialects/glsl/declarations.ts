import { endOfDirective, isName, PRECISION, type Token } from './tokens.js';

/** A variable, function or struct declared outside any function. */
export interface Global {
  name: string;
  token: Token;
  type: string;
  /** The tokens before its type, such as `uniform` and `const`. */
  qualifiers: Token[];
  /** For a function, the commas between its parameters. */
  commas?: number;
  /** For an array, its length: NaN unless that is a number or a plain constant. */
  length?: number;
  /** Its initialiser, from the `=` on. */
  value?: Token[];
  /** The text of its `// = value` comment. */
  note?: string;
  /** The globals that share that comment. */
  sharers?: Global[];
}

export interface Declarations {
  globals: Global[];
  /** The name in each `#define`. */
  macros: Token[];
}

const QUALIFIER =
  /^(const|uniform|attribute|varying|in|out|inout|flat|smooth|centroid|invariant|layout|precision)$/;

/** No valid declaration has more, and every name in a declaration has them searched. */
const MAX_QUALIFIERS = 8;

export const isQualifier = (text: string): boolean => QUALIFIER.test(text) || PRECISION.test(text);

export const isFunction = (global: Global): boolean => global.commas !== undefined;

export const hasQualifier = (global: Global, ...words: string[]): boolean =>
  global.qualifiers.some(({ text }) => words.includes(text));

/** What has been read of one declaration, which may declare several names. */
class Statement {
  readonly qualifiers: Token[] = [];
  type = '';
  /** The `3` of `float[3] a, b`. */
  typeLength?: number;
  hasName = false;
  current?: Global;
  withoutNote: Global[] = [];
  bracketed: Token[] = [];
}

class DeclarationReader implements Declarations {
  readonly globals: Global[] = [];
  readonly macros: Token[] = [];
  /** Macros and constants that stand for one token. The others are empty. */
  readonly #constants = new Map<string, string>();
  readonly #tokens: readonly Token[];
  #statement = new Statement();

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  read(token: Token, index: number): void {
    if (token.directive) return this.#readDirective(token, index);
    const { text, depth } = token;
    const { current, bracketed } = this.#statement;
    if (!depth && (text === ',' || text === ';')) this.#endName();
    else if (current?.value) current.value.push(token);
    else if (depth) bracketed.push(token);
    else this.#readOutermost(token, index);

    if (depth) return;
    if (token.note) this.#takeNote(token.note);
    const endsFunction = text === '}' && current && isFunction(current);
    if (text === ';' || endsFunction) this.#statement = new Statement();
  }

  #readDirective(token: Token, index: number): void {
    if (token.directive !== 3 || this.#tokens[index - 1].text !== 'define') return;
    const body = this.#tokens.slice(index + 1, endOfDirective(this.#tokens, index));
    this.macros.push(token);
    this.#defineConstant(token.text, body);
  }

  #readOutermost(token: Token, index: number): void {
    const statement = this.#statement;
    const { text } = token;
    // In Godot, `precision` and `layout` are free as names.
    const endsName = /^[;,=[]$/.test(this.#tokens[index + 1]?.text);
    if (text === '[') {
      statement.bracketed = [];
    } else if (text === ']') {
      const length = parseInt(this.#singleToken(statement.bracketed.splice(0)));
      if (statement.current) statement.current.length = length;
      else statement.typeLength = length;
    } else if (text === '=' && statement.current) {
      statement.current.value = [token];
    } else if (isQualifier(text) && !endsName) {
      if (statement.qualifiers.length < MAX_QUALIFIERS) statement.qualifiers.push(token);
    } else if (isName(text) && text !== 'struct') {
      this.#readName(token, index);
    }
  }

  /** A name is declared where a type came before it. Otherwise it is the type. */
  #readName(token: Token, index: number): void {
    const statement = this.#statement;
    const next = this.#tokens[index + 1];
    const isStruct = this.#tokens[index - 1]?.text === 'struct';
    if (isStruct || (statement.type && /^[;,=([]?$/.test(next?.text))) {
      const global: Global = {
        name: token.text,
        token,
        type: statement.type,
        qualifiers: isStruct ? [] : statement.qualifiers,
        commas: next?.text === '(' ? next.commas : undefined,
        length: statement.typeLength,
      };
      this.globals.push(global);
      statement.withoutNote.push(global);
      statement.current = global;
      statement.hasName = true;
    }
    if (isStruct || !statement.hasName) {
      statement.type = this.#constants.get(token.text) || token.text;
    }
  }

  #endName(): void {
    const { current } = this.#statement;
    if (current?.value && hasQualifier(current, 'const')) {
      this.#defineConstant(current.name, current.value);
    }
    this.#statement.current = undefined;
  }

  #takeNote(note: string): void {
    const sharers = this.#statement.withoutNote;
    for (const global of sharers) Object.assign(global, { note, sharers });
    this.#statement.withoutNote = [];
  }

  /** Which of two definitions holds is the preprocessor's to say, so neither is taken. */
  #defineConstant(name: string, value: Token[]): void {
    this.#constants.set(name, this.#constants.has(name) ? '' : this.#singleToken(value));
  }

  #singleToken(value: Token[]): string {
    const [word, another] = value.filter(({ text }) => !/^[=()]?$/.test(text));
    return word && !another ? (this.#constants.get(word.text) ?? word.text) : '';
  }
}

/** Finds what a file declares. It judges no syntax: the compiler words those errors better. */
export function readDeclarations(tokens: readonly Token[]): Declarations {
  const reader = new DeclarationReader(tokens);
  tokens.forEach((token, index) => reader.read(token, index));
  const { globals, macros } = reader;
  return { globals, macros };
}

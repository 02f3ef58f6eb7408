import { refuseAt } from './refusal.js';
import { isName, type Token } from './tokens.js';

/** An expression that has been read: what it means, and where it starts and ends. */
export interface Operand<T> {
  value: T;
  first: Token;
  last: Token;
}

/** What expressions mean: their types, or their values. No tree is built, however long they are. */
export interface Meaning<T> {
  /** A literal or a variable. */
  atom(token: Token): T;
  /** A function or a constructor. `isArray` for `float[3](…)`. `close` is its last bracket. */
  call(callee: Token, args: Operand<T>[], isArray: boolean, close: Token): T;
  /** An initialiser in braces. */
  braces(open: Token, items: Operand<T>[], close: Token): T;
  member(base: T, name: string): T;
  element(base: T, index?: T): T;
  unary(operator: string, operand: T): T;
  binary(operator: string, left: Operand<T>, right: Operand<T>): T;
  select(condition: T, ifTrue: Operand<T>, ifFalse: Operand<T>): T;
}

/** Binary operators, from those that bind loosest. */
const LEVELS = '|| ^^ && | ^ & ==,!= <,>,<=,>= <<,>> +,- *,/,%';
const ASSIGNMENT = /^(<<|>>|[-+*/%&|^])?=$/;
const UNARY = /^(\+\+|--|[-+!~])$/;

const MAX_NESTING = 200;

export const isAssignment = (operator: string): boolean => ASSIGNMENT.test(operator);

/** Reads tokens from left to right. It passes over bad syntax, which the compiler words better. */
export class ExpressionReader<T> {
  readonly #tokens: readonly Token[];
  readonly #meaning: Meaning<T>;
  readonly #precedence = new Map(
    LEVELS.split(' ').flatMap((level, i) => level.split(',').map((operator) => [operator, i + 1])),
  );
  #index = 0;
  #nesting = 0;

  constructor(tokens: readonly Token[], meaning: Meaning<T>) {
    this.#tokens = tokens;
    this.#meaning = meaning;
  }

  get done(): boolean {
    return this.#index >= this.#tokens.length;
  }

  /** The token that was taken last. */
  get last(): Token {
    return this.#tokens[Math.min(this.#index, this.#tokens.length) - 1];
  }

  get next(): Token | undefined {
    return this.#tokens[this.#index];
  }

  peek(ahead = 0): string {
    return this.#tokens[this.#index + ahead]?.text ?? '';
  }

  /** The next token, or the last one again at the end. */
  take(): Token {
    this.#index++;
    return this.last;
  }

  accept(text: string): Token | undefined {
    return this.peek() === text ? this.take() : undefined;
  }

  /** Runs a step that may recur, within the limit of nesting. */
  nested<R>(step: () => R): R {
    if (++this.#nesting > MAX_NESTING) {
      refuseAt(this.last, `This nests over ${MAX_NESTING} deep. Split it up.`);
    }
    const result = step();
    this.#nesting--;
    return result;
  }

  /** One expression, up to a comma. */
  expression(): Operand<T> {
    return this.nested(() => {
      const left = this.#binary(1);
      if (isAssignment(this.peek())) {
        const value = this.#meaning.binary(this.take().text, left, this.expression());
        return this.#from(left.first, value);
      }
      if (!this.accept('?')) return left;
      const ifTrue = this.expression();
      this.accept(':');
      return this.#from(left.first, this.#meaning.select(left.value, ifTrue, this.expression()));
    });
  }

  /** Expressions between commas, and the bracket that closes them. */
  list(close: string): Operand<T>[] {
    const items: Operand<T>[] = [];
    do {
      if (this.peek() !== close) items.push(this.expression());
    } while (this.accept(','));
    this.accept(close);
    return items;
  }

  #from(first: Token, value: T): Operand<T> {
    return { value, first, last: this.last };
  }

  #binary(loosest: number): Operand<T> {
    let left = this.#unary();
    for (;;) {
      const precedence = this.#precedence.get(this.peek()) ?? 0;
      if (precedence < loosest) return left;
      const value = this.#meaning.binary(this.take().text, left, this.#binary(precedence + 1));
      left = this.#from(left.first, value);
    }
  }

  #unary(): Operand<T> {
    const first = this.take();
    if (this.done || !UNARY.test(first.text)) {
      return this.#from(first, this.#postfixes(this.#primary(first)));
    }
    const { value } = this.nested(() => this.#unary());
    return this.#from(first, this.#meaning.unary(first.text, value));
  }

  #primary(first: Token): T {
    const meaning = this.#meaning;
    if (first.text === '(' && !this.done)
      return this.list(')').at(-1)?.value ?? meaning.atom(first);
    if (first.text === '{' && !this.done) return meaning.braces(first, this.list('}'), this.last);
    if (!isName(first.text)) return meaning.atom(first);

    const isIndexed = !!this.accept('[');
    const index = isIndexed ? this.list(']').at(-1)?.value : undefined;
    if (this.accept('(')) return meaning.call(first, this.list(')'), isIndexed, this.last);
    return isIndexed ? meaning.element(meaning.atom(first), index) : meaning.atom(first);
  }

  #postfixes(base: T): T {
    let value = base;
    for (;;) {
      if (this.accept('.')) {
        const name = this.take().text + (this.accept('(') && this.accept(')') ? '()' : '');
        value = this.#meaning.member(value, name);
      } else if (this.accept('[')) {
        value = this.#meaning.element(value, this.list(']').at(-1)?.value);
      } else if (!this.accept('++') && !this.accept('--')) {
        return value;
      }
    }
  }
}

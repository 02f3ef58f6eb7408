import type { Token } from '../glsl/tokens.js';

/** Changes to the text of tokens. Both stages may be made from the same tokens, so those stay. */
export class Edits {
  readonly #texts = new Map<Token, string>();

  textOf(token: Token): string {
    return this.#texts.get(token) ?? token.text;
  }

  replace(token: Token, text: string): void {
    this.#texts.set(token, text);
  }

  append(token: Token, text: string): void {
    this.replace(token, this.textOf(token) + text);
  }

  /** Makes the tokens from `first` to `last` the arguments of a call. */
  wrap(first: Token, last: Token, callee: string): void {
    this.replace(first, `${callee}(${this.textOf(first)}`);
    this.append(last, ')');
  }
}

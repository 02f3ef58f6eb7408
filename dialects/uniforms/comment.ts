// Tells the value of a default comment from the prose that may follow it.
import { isBuiltIn } from '../constants/functions.js';
import { shapeOf } from '../glsl/shapes.js';
import { isName, type Line, type Token, tokenize } from '../glsl/tokens.js';

/** Enough for the numbers of the largest parameter. */
const MAX_TEXT = 16 * 1024;

/** A number, and what is glued to it: a unit, or the rest of `0..1`. */
const NUMBER = /^(0x[\da-f]+u?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?:[fu]$)?)(.*)/i;

/** Prose has no use for these, so an expression goes on after them. */
const ARITHMETIC = /^[*/+]$/;
/** An expression goes on after these only if an operand follows. */
const OPERATOR_OR_PUNCTUATION = /^([-,%&|^?]|[<>]=?|[=!]=|<<|>>|&&|\|\|)$/;

export interface Comment {
  /** Expressions, with commas between them. It is empty where the comment is all prose. */
  value: Token[];
  hasProse: boolean;
}

/** Makes GLSL of `50%`, `08` and `10px`. */
function withPlainNumbers(tokens: Token[]): Token[] {
  return tokens.flatMap((token, index) => {
    const isPercentSign = (at: number): boolean =>
      tokens[at]?.text === '%' && !tokens[at].gap && NUMBER.test(tokens[at - 1]?.text);
    if (isPercentSign(index)) return [];
    const [, digits, glued] = NUMBER.exec(token.text) ?? [];
    if (!digits) return token;
    const text = isPercentSign(index + 1) ? `${+digits / 100}` : digits.replace(/^0+(?=\d)/, '');
    return glued
      ? [
          { ...token, text },
          { ...token, text: `"${glued}"` },
        ]
      : { ...token, text };
  });
}

/** Takes the brackets off `(1, 2)` and `[1 2]`, but not off `(1 + 2) * 3`. */
function unwrapped(tokens: Token[]): Token[] {
  if (!/^[([]$/.test(tokens[0]?.text)) return tokens;
  const close = tokens.findIndex(({ depth }, index) => index && !depth);
  if (close < 0 || /^[-+*/.,]$/.test(tokens[close + 1]?.text)) return tokens;
  const inside = tokens.slice(1, close).map((token) => ({ ...token, depth: token.depth - 1 }));
  return [...inside, ...tokens.slice(close + 1)];
}

class CommentReader {
  readonly #tokens: Token[];
  readonly #isConstant: (name: string) => boolean;
  #openConditions = 0;

  constructor(tokens: Token[], isConstant: (name: string) => boolean) {
    this.#tokens = tokens;
    this.#isConstant = isConstant;
  }

  read(): Comment {
    const tokens = this.#tokens;
    const value: Token[] = [];
    if (!this.#startsOperand(0) && !this.#startsWithUnknownName()) return { value, hasProse: true };
    for (const [index, token] of tokens.entries()) {
      const before = tokens[index - 1];
      if (before && /[\w.)\]}]$/.test(before.text) && before.text !== '.') {
        if (this.#startsItem(index)) value.push({ ...token, text: ',' });
        else if (!token.depth && !this.#continuesOperand(index)) return { value, hasProse: true };
      }
      value.push(token);
    }
    return { value, hasProse: false };
  }

  /** As in `SPEED` and `width / 2`, which are meant as values, and unlike `half of the width`. */
  #startsWithUnknownName(): boolean {
    const [first, next] = this.#tokens;
    if (!isName(first?.text)) return false;
    return !next || ARITHMETIC.test(next.text) || (next.text === '(' && !next.gap);
  }

  #startsOperand(index: number): boolean {
    const tokens = this.#tokens;
    while (/^[-+!~({]$/.test(tokens[index]?.text)) index++;
    const text = tokens[index]?.text ?? '';
    const isCallee = shapeOf(text).size > 0 || isBuiltIn(text);
    if (isCallee && /^[([]$/.test(tokens[index + 1]?.text)) return true;
    return NUMBER.test(text) || /^(true|false)$/.test(text) || this.#isConstant(text);
  }

  /** Whether another value starts here, after space alone: `1 0`, or `1 -2` but not `1 - 2`. */
  #startsItem(index: number): boolean {
    const { text, gap, depth } = this.#tokens[index];
    const isSign = /^[-+]$/.test(text) && !depth && !!gap && !this.#tokens[index + 1]?.gap;
    return (isSign || /^\.?\w/.test(text)) && this.#startsOperand(index);
  }

  #continuesOperand(index: number): boolean {
    const [before, { text, gap }, next] = this.#tokens.slice(index - 1, index + 2);
    if (/^[)\]}]$/.test(text)) return before.depth > 0 || /^[([{]$/.test(before.text);
    if (text === '(') return (isName(before.text) && !this.#isConstant(before.text)) || !gap;
    if (text === '[') return !gap;
    if (text === '.') return !gap && isName(next?.text) && !next.gap;
    if (text === ':') return this.#openConditions-- > 0;
    if (text === '?') this.#openConditions++;
    if (ARITHMETIC.test(text)) return true;
    return OPERATOR_OR_PUNCTUATION.test(text) && this.#startsOperand(index + 1);
  }
}

/** Reads what follows the `=` of a comment on this line. */
export function readComment(
  note: string,
  line: Line,
  isConstant: (name: string) => boolean,
): Comment {
  const tokens = unwrapped(withPlainNumbers(tokenize(note.slice(0, MAX_TEXT), [line, line])));
  return new CommentReader(tokens, isConstant).read();
}

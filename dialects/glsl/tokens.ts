/** One line of a user's file. */
export interface Line {
  /** What messages call the file. */
  file: string;
  /** From 1. */
  number: number;
  text: string;
}

export interface Token {
  text: string;
  /** The space before it. A comment leaves only its line ends. */
  gap: string;
  line: Line;
  /** How many brackets of any kind enclose it. */
  depth: number;
  /** Its place in a preprocessor line, from 1 for the `#`; 0 in ordinary code. */
  directive: number;
  /** It lies inside an `#if`, so the compiler may never see it. */
  conditional: boolean;
  /** A swizzle, or a struct's field: never a global of the same name. */
  field: boolean;
  /** On an opening bracket, the commas directly inside. */
  commas: number;
  /** What follows the `=` in a comment right after it, on the same line. */
  note?: string;
}

export const PRECISION = /^(low|medium|high)p$/;

export const isName = (text = ''): boolean => /^[a-z_]/i.test(text);

const COMMENT = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)/;
const SPACE = /\\?\n|[^\S\n]+/;
const NUMBER = /0[xX]\w*|\.?\d(?:[eE][-+]|[\w.])*/;
const OTHER = /\w+|"[^"\n]*"|(?:<<|>>|[-+*/%&|^<>=!])=|<<|>>|\+\+|--|&&|\|\||\^\^|##|[^]/;

/** No branch gives back much of what it took, so the time is linear. */
const PIECE = new RegExp(
  `(${COMMENT.source})|(${SPACE.source})|${NUMBER.source}|${OTHER.source}`,
  'g',
);

/** The renderer chooses these itself. */
const IGNORED_DIRECTIVE = /^(version|extension|line)$/;

/** An `#if` that is open. */
interface Condition {
  /** The brackets that were open before it. */
  depth: number;
  /** All of it lies under an `#if 0`. */
  disabled: boolean;
}

class Tokenizer {
  readonly tokens: Token[] = [];
  readonly #lines: readonly Line[];
  readonly #brackets: { token: Token; isStruct: boolean }[] = [];
  readonly #conditions: Condition[] = [];
  #lineIndex = 0;
  #gap = '';
  #depth = 0;
  #depthBeforeDirective = 0;
  /** How many tokens the current preprocessor line has. */
  #directiveLength = 0;
  /** Under `#if 0`. */
  #disabled = false;
  #lineHasToken = false;

  constructor(lines: readonly Line[]) {
    this.#lines = lines;
  }

  addComment(text: string): void {
    if (this.#lineHasToken) {
      this.tokens.at(-1)!.note ??= /^..\s*=(.*)/.exec(text.replace(/\*\/$/, ''))?.[1].trim();
    }
    this.addSpace(text);
  }

  addSpace(text: string): void {
    if (text === '\n' && this.#directiveLength) this.#endDirective();
    const lines = text.split('\n');
    const continues = text === '\\\n';
    if (lines.length > 1) this.#lineHasToken = false;
    this.#lineIndex += lines.length - 1;
    this.#gap += continues
      ? text
      : lines.map((line) => line && ' ').join(this.#directiveLength ? '\\\n' : '\n');
  }

  addToken(text: string): void {
    if (text === '#' && !this.#directiveLength) this.#depthBeforeDirective = this.#depth;
    if (text === '#' || this.#directiveLength) this.#directiveLength++;
    else if (this.#disabled) return;

    if (this.#depth && /^[)\]}]$/.test(text)) this.#depth--;
    const token: Token = {
      text,
      gap: this.#gap,
      line: this.#lines[this.#lineIndex],
      depth: this.#depth,
      directive: this.#directiveLength,
      conditional: this.#conditions.length > 0,
      field: this.#fieldFollows(),
      commas: 0,
    };
    if (text === ',' && this.#depth) this.#brackets[this.#depth - 1].token.commas++;
    if (/^[([{]$/.test(text)) {
      const isStruct = text === '{' && this.tokens.slice(-2).some(({ text }) => text === 'struct');
      this.#brackets[this.#depth++] = { token, isStruct };
    }
    this.tokens.push(token);
    this.#gap = '';
    this.#lineHasToken = true;
  }

  #fieldFollows(): boolean {
    const last = this.tokens.at(-1)?.text ?? '';
    const inStruct = !!this.#brackets[this.#depth - 1]?.isStruct;
    const typeFollows = /^[{;]?$/.test(last) || PRECISION.test(last);
    return last === '.' || (inStruct && !typeFollows);
  }

  #endDirective(): void {
    const directive = this.tokens.slice(-this.#directiveLength);
    const [, keyword = '', ...operands] = directive.map(({ text }) => text);
    const condition = this.#conditions.at(-1);
    this.#depth = this.#depthBeforeDirective;
    this.#directiveLength = 0;

    if (keyword.startsWith('if')) {
      this.#conditions.push({ depth: this.#depth, disabled: this.#disabled });
      this.#disabled ||= keyword === 'if' && operands.join() === '0';
    } else if (condition && keyword === 'endif') {
      this.#disabled = condition.disabled;
      this.#conditions.pop();
    } else if (condition && keyword.startsWith('el')) {
      this.#disabled = condition.disabled;
      // Each branch may open the same bracket.
      this.#depth = condition.depth;
    } else if (this.#disabled || IGNORED_DIRECTIVE.test(keyword)) {
      erase(directive);
    }
  }
}

/**
 * Cuts GLSL with `\n` line ends into tokens. `lines` says where each of its lines came from.
 * Code under `#if 0` is dropped as comments are, and an unclosed comment runs to the end.
 */
export function tokenize(glsl: string, lines: readonly Line[]): Token[] {
  const tokenizer = new Tokenizer(lines);
  for (const [text, comment, space] of `${glsl}\n`.matchAll(PIECE)) {
    if (comment) tokenizer.addComment(text);
    else if (space) tokenizer.addSpace(text);
    else tokenizer.addToken(text);
  }
  return tokenizer.tokens;
}

/** Takes tokens out of the code, and leaves every other on its line. */
export function erase(tokens: Iterable<Token>): void {
  for (const token of tokens) token.text = '';
}

/** The index just after the preprocessor line that holds this token. */
export function endOfDirective(tokens: readonly Token[], index: number): number {
  let end = index + 1;
  while (tokens[end]?.directive > 1) end++;
  return end;
}

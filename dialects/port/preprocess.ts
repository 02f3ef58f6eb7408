import { evaluate, numbersOf, orRefuse } from '../constants/evaluate.js';
import { typed, type Value } from '../constants/value.js';
import { refuseAt } from '../glsl/refusal.js';
import { derivedSource, readSource, type Source } from '../glsl/source.js';
import { endOfDirective, isName, type Line, type Token } from '../glsl/tokens.js';
import { Macros } from '../glsl/macros.js';

/** The file that an `#include` in `from` names, or nothing where it has been included before. */
export type Include = (path: Token, from: Source) => Source | undefined;

/** An `#if` that is open. */
interface Condition {
  start: Token;
  active: boolean;
  /** No later branch may be taken. */
  decided: boolean;
}

class Preprocessor {
  readonly output: Token[][] = [];
  readonly macros = new Macros();
  readonly #include?: Include;

  constructor(include?: Include) {
    this.#include = include;
  }

  run(source: Source): void {
    const { tokens } = source;
    const conditions: Condition[] = [];
    for (let start = 0; start < tokens.length;) {
      const isDirective = tokens[start].directive > 0;
      let end = isDirective ? endOfDirective(tokens, start) : start;
      while (!isDirective && tokens[end]?.directive === 0) end++;

      const piece = tokens.slice(start, end);
      const isActive = conditions.at(-1)?.active ?? true;
      const [, keyword, ...operands] = piece;
      if (!isDirective) {
        if (isActive) this.output.push(this.macros.expand(piece));
      } else if (/^(if|el|endif)/.test(keyword?.text)) {
        this.#branch(keyword, operands, conditions);
      } else if (isActive && keyword?.text) {
        this.#obey(keyword, operands, source);
      }
      start = end;
    }
    if (conditions.length) {
      const [{ start }] = conditions;
      refuseAt(start, `This #${start.text} has no #endif.`);
    }
  }

  #branch(keyword: Token, operands: Token[], conditions: Condition[]): void {
    if (keyword.text.startsWith('if')) {
      const decided = conditions.at(-1)?.active === false;
      conditions.push({ start: keyword, active: false, decided });
    }
    const condition = conditions.at(-1) ?? refuseAt(keyword, `This #${keyword.text} has no #if.`);
    if (keyword.text === 'endif') return void conditions.pop();
    condition.active = !condition.decided && this.#holds(keyword, operands);
    condition.decided ||= condition.active;
  }

  #holds(directive: Token, operands: Token[]): boolean {
    const keyword = directive.text;
    if (keyword === 'else') return true;
    if (keyword.endsWith('def')) {
      return this.macros.has(operands[0]?.text) !== keyword.endsWith('ndef');
    }
    // `defined(A)` becomes `+(1)`, before A can expand.
    const resolved = operands.map((token, index) => {
      const before = operands[index - (operands[index - 1]?.text === '(' ? 2 : 1)];
      if (token.text === 'defined') return { ...token, text: '+' };
      if (before?.text !== 'defined' || token.text === '(') return token;
      return { ...token, text: this.macros.has(token.text) ? '1' : '0' };
    });
    // As in C, a name that is no macro counts as 0.
    const valueOf = (name: string): Value | undefined =>
      isName(name) ? typed('int', [0]) : undefined;
    const [result] = orRefuse(directive, `This #${keyword}`, () =>
      numbersOf(evaluate(this.macros.expand(resolved), { valueOf })),
    );
    return result !== 0;
  }

  #obey(keyword: Token, operands: Token[], source: Source): void {
    const { text } = keyword;
    if (text === 'define') return this.macros.define(operands);
    if (text === 'undef') return this.macros.undefine(operands[0]?.text);
    if (text === 'pragma') return;
    if (text === 'error') refuseAt(keyword, 'The shader stops itself with #error.');
    if (text !== 'include' || !this.#include) refuseAt(keyword, `#${text} is not supported here.`);
    const included = this.#include(operands[0] ?? keyword, source);
    if (included) this.run(included);
  }
}

/** Tokens as a source of their own. Each line of it stands for the line that its tokens came from. */
export function sourceOf(
  { file, url, expandedMacros, lines: [firstLine] }: Source,
  tokens: readonly Token[],
  textOf = (token: Token): string => token.text,
): Source {
  const lines: Line[] = [tokens[0]?.line ?? firstLine];
  let glsl = '';
  for (const token of tokens) {
    if (token.line !== lines.at(-1)) {
      lines.push(token.line);
      glsl += '\n';
    }
    glsl += ` ${textOf(token)}`;
    if (token.note && !token.depth) glsl += ` /* = ${token.note.replaceAll('*/', ' ')} */`;
  }
  return { ...derivedSource({ glsl, file, url }, lines), expandedMacros };
}

/**
 * A source with its directives obeyed and its macros expanded, after those of `predefined`. The
 * compiler could do this, but types and uniforms must be read first.
 */
export function preprocess(source: Source, predefined: string, include?: Include): Source {
  const preprocessor = new Preprocessor(include);
  preprocessor.run(readSource({ glsl: `#define GL_ES 1\n${predefined}`, file: source.file }));
  preprocessor.run(source);
  return sourceOf({ ...source, expandedMacros: preprocessor.macros }, preprocessor.output.flat());
}

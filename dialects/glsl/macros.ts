import { refuseAt } from './refusal.js';
import { MAX_SOURCE } from './source.js';
import type { Token } from './tokens.js';

interface Macro {
  name: string;
  /** The place of each parameter, if it is called like a function. */
  parameters?: Map<string, number>;
  body: Token[];
}

/** A token on its way through macros. */
interface Expanding extends Token {
  /** The macros that made it, innermost first. None of them expands it again. */
  origin?: Origin;
  /** It met one of those, and stays as it is from now on. */
  final?: boolean;
}

interface Origin {
  macro: Macro;
  outer?: Origin;
  depth: number;
}

/** A few short macros can stand for gigabytes, so the characters that they make are counted. */
const MAX_EXPANSION = MAX_SOURCE;
const MAX_DEPTH = 64;

function isWithin(macro: Macro, origin?: Origin): boolean {
  return !!origin && (origin.macro === macro || isWithin(macro, origin.outer));
}

/** Joins the tokens on both sides of each `##`. */
function paste(tokens: Expanding[]): Expanding[] {
  const pasted: Expanding[] = [];
  tokens.forEach((token, index) => {
    if (token.text === '##') return;
    const left = tokens[index - 1]?.text === '##' && pasted.pop();
    pasted.push(left ? { ...left, text: left.text + token.text } : token);
  });
  return pasted;
}

/** The macros of one stage, expanded as C does. */
export class Macros {
  readonly #macros = new Map<string, Macro>();
  #expanded = 0;

  has(name = ''): boolean {
    return this.#macros.has(name);
  }

  /** From the tokens after `#define`. */
  define([name, ...rest]: Token[]): void {
    if (!name) return;
    const macro: Macro = { name: name.text, body: rest };
    if (rest[0]?.text === '(' && !rest[0].gap) {
      const close = rest.findIndex(({ text }) => text === ')');
      const names = rest.slice(1, close).filter(({ text }) => text !== ',');
      macro.parameters = new Map(names.map(({ text }, index) => [text, index]));
      macro.body = rest.slice(close + 1);
    }
    this.#macros.set(macro.name, macro);
  }

  undefine(name = ''): void {
    this.#macros.delete(name);
  }

  /** What a macro makes takes the line of the place where it is used. */
  expand(tokens: readonly Expanding[], depth = 0): Token[] {
    const pending = tokens.toReversed();
    const result: Expanding[] = [];
    while (pending.length) {
      const token = pending.pop()!;
      const macro = this.#macros.get(token.text);
      if (!macro || token.final || (macro.parameters && pending.at(-1)?.text !== '(')) {
        result.push(token);
      } else if (isWithin(macro, token.origin)) {
        result.push({ ...token, final: true });
      } else {
        const made = this.#call(macro, token, pending, depth);
        while (made.length) pending.push(made.pop()!);
      }
    }
    return result;
  }

  #call(macro: Macro, use: Expanding, pending: Expanding[], depth: number): Expanding[] {
    const origin = { macro, outer: use.origin, depth: Math.max(use.origin?.depth ?? 0, depth) + 1 };
    if (origin.depth > MAX_DEPTH) refuseAt(use, `Macros nest over ${MAX_DEPTH} deep.`);

    const written = macro.parameters ? this.#takeArguments(use, pending) : [];
    const expanded = written.map((tokens) => this.expand(tokens, origin.depth));
    const substituted = macro.body.flatMap((token, index, body) => {
      const isPasted = body[index - 1]?.text === '##' || body[index + 1]?.text === '##';
      const place = macro.parameters?.get(token.text) ?? -1;
      const tokens = (isPasted ? written : expanded)[place] ?? [token];
      this.#count(use, [token, ...tokens]);
      return tokens;
    });
    return paste(substituted).map((token) => ({ ...token, line: use.line, origin }));
  }

  #takeArguments(use: Token, pending: Expanding[]): Expanding[][] {
    const args: Expanding[][] = [[]];
    pending.pop();
    for (let depth = 0; pending.length;) {
      const token = pending.pop()!;
      this.#count(use, [token]);
      if (token.text === ')' && !depth) return args;
      if (token.text === '(') depth++;
      if (token.text === ')') depth--;
      if (token.text === ',' && !depth) args.push([]);
      else args.at(-1)!.push(token);
    }
    return refuseAt(use, `The bracket after ${use.text} is never closed.`);
  }

  #count(use: Token, tokens: Token[]): void {
    for (const { text } of tokens) this.#expanded += text.length;
    if (this.#expanded > MAX_EXPANSION) refuseAt(use, 'Macros expand to over the limit of 256 kB.');
  }
}

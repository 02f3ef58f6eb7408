import type { Source } from '../glsl/source.js';
import type { Token } from '../glsl/tokens.js';

/** A declaration or a function outside any other, in preprocessed code. */
export interface Statement {
  tokens: Token[];
  /** The name of the function that it defines. */
  defines?: string;
}

export function statementsOf({ tokens }: Source): Statement[] {
  const statements: Statement[] = [];
  let start = 0;
  let callee: string | undefined;
  let isVariable = false;
  tokens.forEach(({ text, depth }, index) => {
    const isLast = index === tokens.length - 1;
    if (depth && !isLast) return;
    if (text === '(') callee ??= tokens[index - 1]?.text;
    isVariable ||= text === '=' || text === 'uniform';
    const defines = text === '}' && !depth && !isVariable ? callee : undefined;
    if (text !== ';' && !defines && !isLast) return;

    // GLSL ES does not take a lone `;`, as many write after a function.
    const isEmpty = text === ';' && start === index;
    if (!isEmpty) statements.push({ tokens: tokens.slice(start, index + 1), defines });
    start = index + 1;
    callee = undefined;
    isVariable = false;
  });
  return statements;
}

/**
 * The code without the functions that `entry` never reaches. Those of another stage, which share
 * its file, would not compile in this one.
 */
export function reachableFrom(entry: string, source: Source): Token[] {
  const statements = statementsOf(source);
  const bodies = new Map<string | undefined, Token[][]>();
  for (const { defines, tokens } of statements) {
    if (!bodies.has(defines)) bodies.set(defines, []);
    bodies.get(defines)!.push(tokens);
  }
  // A set also visits what is added to it on the way. `undefined` stands for the declarations.
  const reached = new Set([entry, undefined]);
  for (const name of reached) {
    for (const { text } of bodies.get(name)?.flat() ?? []) reached.add(text);
  }
  return statements.filter(({ defines }) => reached.has(defines)).flatMap(({ tokens }) => tokens);
}

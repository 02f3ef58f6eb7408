import { refuseAt } from '../glsl/refusal.js';
import type { Source } from '../glsl/source.js';
import type { Token } from '../glsl/tokens.js';

/** Whether `${name}`, `%name%` or `__NAME__` starts here. */
function startsGap(tokens: Token[], index: number, macros: Set<string>): boolean {
  const { text, gap } = tokens[index];
  const [before, name, after] = [-1, 1, 2].map((offset) => tokens[index + offset]);
  if (text === '$') return name?.text === '{';
  if (text !== '%') return /^__(?!VERSION|LINE|FILE)\w+__$/.test(text) && !macros.has(text);
  const followsOperand = !gap && /[\w)\]]$/.test(before?.text);
  return !followsOperand && after?.text === '%' && !name.gap && !after.gap;
}

/** Refuses a file with a gap that its game's script would fill in. */
export function refuseTemplate({ tokens, macros }: Source): void {
  const defined = new Set(macros.map(({ text }) => text));
  const gap = tokens.find((_, index) => startsGap(tokens, index, defined));
  if (!gap) return;
  refuseAt(gap, 'This is a template, which its JavaScript fills in. Put the value here.');
}

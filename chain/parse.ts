import { quote } from './suggest.js';

const MAX_CHARACTERS = 4096;
export const MAX_EFFECTS = 32;
export const TOO_MANY = `A chain holds at most ${MAX_EFFECTS} effects. Remove some.`;

/** One effect as written. Its arguments mean nothing until the effect's parameters are known. */
export interface Call {
  name: string;
  args: string;
}

export interface ParsedChain {
  calls: Call[];
  problems: string[];
}

/** Splits at separators outside parentheses, and drops empty parts. A quote counts only after "(", as in `url("a)")`. */
export function split(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  let depth = 0;
  let closing = '';
  let last = '';
  for (let i = 0; i <= text.length; i++) {
    const char = text[i];
    if (!char || (!depth && separator.test(char))) {
      parts.push(text.slice(start, i).trim());
      start = i + 1;
    } else if (closing) {
      if (char === closing) closing = '';
    } else if (char === '(') depth++;
    else if (char === ')' && depth) {
      // As in CSS, "a(1)b(2)" needs no space.
      if (!--depth && separator.test(' ')) parts.push(text.slice(start, (start = i + 1)));
    } else if (last === '(' && (char === '"' || char === "'")) closing = char;
    if (char > ' ') last = char;
  }
  return parts.filter(Boolean);
}

export function parseChain(text: string): ParsedChain {
  const refuse = (problem: string): ParsedChain => ({ calls: [], problems: [problem] });
  if (text.length > MAX_CHARACTERS)
    return refuse(`A chain holds at most ${MAX_CHARACTERS} characters. Shorten it.`);
  const calls: Call[] = [];
  const problems: string[] = [];
  const words = split(text, /[\s,;]/);
  for (let i = 0; i < words.length; i++) {
    let word = words[i];
    if (words[i + 1]?.[0] === '(' && !word.includes('(')) word += words[++i];
    const [, written, args = ''] = /^([\w-]+)(?:\(([^]*)\))?$/.exec(word) ?? [];
    const name = written?.toLowerCase();
    if (!name)
      problems.push(
        `Cannot read ${quote(word)}. Write name or name(arguments), and close each "(".`,
      );
    else if (name !== 'none') calls.push({ name, args });
  }
  return calls.length > MAX_EFFECTS ? refuse(TOO_MANY) : { calls, problems };
}

import { quote } from './suggest.js';

const MAX_CHARACTERS = 4096;
export const MAX_EFFECTS = 32;
export const TOO_MANY = `A chain holds at most ${MAX_EFFECTS} effects. Remove some.`;

const CALL_SEPARATOR = /[\s,;]/;
const URL_VALUE = /url\(\s*(?:"[^"]*"|'[^']*')?[^)]*\)?/gi;
const CALL = /^([\w-]+)(?:\(([^]*)\))?$/;

/** One effect as written. Its arguments mean nothing until the effect's parameters are known. */
export interface Call {
  name: string;
  args: string;
}

export interface ParsedChain {
  calls: Call[];
  problems: string[];
}

/**
 * The index after the ")" that closes the "(" at `open`, or the text's length if none does.
 * A quote counts only straight after "(", as in `url("a)")`: `url(it's.png)` opens no string.
 */
function endOfParentheses(text: string, open: number): number {
  let depth = 0;
  let previous = '';
  for (let i = open; i < text.length; i++) {
    const char = text[i];
    if (char === '(') depth++;
    if (char === ')') depth--;
    if (depth === 0) return i + 1;
    if (previous === '(' && (char === '"' || char === "'")) {
      i = text.indexOf(char, i + 1);
      if (i < 0) break;
    }
    if (char > ' ') previous = char;
  }
  return text.length;
}

/** Splits at separators outside parentheses, trims the parts, and drops the empty ones. */
export function split(text: string, separator: RegExp): string[] {
  // As in CSS, "a(1)b(2)" needs no space: where a space ends a part, so does ")".
  const endsAtParenthesis = separator.test(' ');
  const parts: string[] = [];
  let start = 0;
  let i = 0;
  while (i < text.length) {
    if (text[i] === '(') {
      i = endOfParentheses(text, i);
      if (!endsAtParenthesis) continue;
      parts.push(text.slice(start, i));
      start = i;
    } else if (separator.test(text[i])) {
      parts.push(text.slice(start, i));
      i++;
      start = i;
    } else {
      i++;
    }
  }
  parts.push(text.slice(start));
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The text of each call. A name and its "(" may have space between them. */
function splitCalls(text: string): string[] {
  const calls: string[] = [];
  for (const word of split(text, CALL_SEPARATOR)) {
    const previous = calls.at(-1);
    const continuesName = word.startsWith('(') && previous !== undefined && !previous.includes('(');
    if (continuesName) calls[calls.length - 1] += word;
    else calls.push(word);
  }
  return calls;
}

function refuse(problem: string): ParsedChain {
  return { calls: [], problems: [problem] };
}

export function parseChain(text: string): ParsedChain {
  // A bundler may have put a whole image there.
  if (text.replace(URL_VALUE, 'url()').length > MAX_CHARACTERS) {
    return refuse(`A chain holds at most ${MAX_CHARACTERS} characters. Shorten it.`);
  }
  const calls: Call[] = [];
  const problems: string[] = [];
  for (const written of splitCalls(text)) {
    const match = CALL.exec(written);
    if (!match) {
      problems.push(
        `Cannot read ${quote(written)}. Write name or name(arguments), and close each "(".`,
      );
      continue;
    }
    const name = match[1].toLowerCase();
    if (name !== 'none') calls.push({ name, args: match[2] ?? '' });
  }
  return calls.length > MAX_EFFECTS ? refuse(TOO_MANY) : { calls, problems };
}

export interface Token {
  text: string;
  /** The space before it. A comment leaves only its line ends. */
  gap: string;
  /** How many brackets of any kind enclose it. */
  depth: number;
  /** Its place in a preprocessor line, from 1 for the `#`; 0 in ordinary code. */
  directive: number;
  /** A swizzle, or a struct's field: never a global of the same name. */
  field?: boolean;
  /** On an opening bracket, the commas directly inside. */
  commas: number;
  /** What follows the `=` in a comment right after it, on the same line. */
  note?: string;
}

export const PRECISION = /^(low|medium|high)p$/;

/** No branch gives back what it took, so the time is linear. An unclosed comment runs to the end. */
const PIECE = /(\/\/[^\n]*|\/\*[^]*?(?:\*\/|$))|(\\?\n|[^\S\n]+)|\.?\d[\w.]*|\w+|[^]/g;

/** Cuts GLSL with `\n` line ends into tokens. Code under `#if 0` is dropped as comments are. */
export function tokenize(glsl: string): Token[] {
  const tokens: Token[] = [];
  const open: (Token & { struct?: boolean })[] = [];
  const branches: { depth: number; outside: boolean }[] = [];
  let [gap, depth, directive, outerDepth, dead, sameLine] = ['', 0, 0, 0, false, false];

  const endDirective = (): void => {
    const line = tokens.slice(-directive);
    const [, word = '', ...rest] = line.map(({ text }) => text);
    const wasDead = dead;
    const branch = branches.at(-1);
    depth = outerDepth;
    if (word.startsWith('if')) {
      branches.push({ depth, outside: dead });
      dead ||= word === 'if' && `${rest}` === '0';
    } else if (branch && /^(el|endif)/.test(word)) {
      dead = branch.outside;
      // Each branch may open the same bracket.
      if (word === 'endif') branches.pop();
      else depth = branch.depth;
    } else if (wasDead || /^(version|extension|line)$/.test(word)) {
      for (const token of line) token.text = '';
    }
    directive = 0;
  };

  for (const [text, comment, space] of `${glsl}\n`.matchAll(PIECE)) {
    const last = tokens.at(-1);
    if (comment || space) {
      if (comment && sameLine)
        last!.note ??= /^..\s*=(.*)/.exec(comment.replace(/\*\/$/, ''))?.[1].trim();
      if (text === '\n' && directive) endDirective();
      if (text.includes('\n')) sameLine = false;
      gap +=
        text === '\\\n'
          ? text
          : text.replace(/[^\n]+/g, ' ').replace(/\n/g, directive ? '\\\n' : '\n');
      continue;
    }
    if (directive || text === '#') {
      if (!directive++) outerDepth = depth;
    } else if (dead) {
      continue;
    }
    if (depth && ')]}'.includes(text)) depth--;
    const parent = open[depth - 1];
    const field =
      last &&
      (last.text === '.' ||
        (parent?.struct && !'{;'.includes(last.text) && !PRECISION.test(last.text)));
    const token = { text, gap, depth, directive, field, commas: 0 };
    if (text === ',' && parent) parent.commas++;
    if ('([{'.includes(text)) {
      open[depth++] = Object.assign(token, {
        struct: text === '{' && [last?.text, tokens.at(-2)?.text].includes('struct'),
      });
    }
    tokens.push(token);
    [gap, sameLine] = ['', true];
  }
  return tokens;
}

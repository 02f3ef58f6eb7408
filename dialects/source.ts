import { PRECISION, tokenize, type Token } from './tokens.js';

export const MAX_SOURCE = 256 * 1024;

/** A variable, function or struct declared outside any function. */
export interface Global {
  name: string;
  token: Token;
  type: string;
  /** The tokens before its type, such as `uniform` and `const`. */
  qualifiers: Token[];
  /** For a function, the commas between its parameters. */
  commas?: number;
  /** For an array, its length: NaN unless that is a number or a plain constant. */
  length?: number;
  /** Its initialiser, from the `=` on. */
  value?: Token[];
  /** The text of its `// = value` comment. */
  note?: string;
  /** The names that share that comment. */
  sharers?: Global[];
}

/** One file of a user's GLSL. */
export interface Source {
  /** What messages call it. */
  file: string;
  lines: string[];
  tokens: Token[];
  globals: Global[];
  macros: Token[];
  /** Macros and constants that stand for one token. */
  constants: Map<string, string>;
  /** Every name that appears outside its own declaration. */
  used: Set<string>;
}

const QUALIFIER =
  /^(const|uniform|attribute|varying|in|out|flat|smooth|centroid|invariant|layout|precision|struct)$/;

export const qualified = (global: Global, word: string): boolean =>
  global.qualifiers.some(({ text }) => text === word);

/** Finds what a file declares. It judges no syntax: the compiler words those errors better. */
export function readSource(glsl: string, file: string): Source {
  const refusal =
    glsl.length > MAX_SOURCE
      ? 'is over the limit of 256 kB. Remove what it does not use'
      : !glsl.trim()
        ? 'is empty. Put GLSL in it'
        : /^\s*</.test(glsl)
          ? 'is HTML, not GLSL. Check its URL: servers send a page for a missing file'
          : glsl.includes('\0') && 'is not UTF-8 text. Save it as UTF-8';
  if (refusal) throw new Error(`${file} ${refusal}.`);

  const text = glsl.replace(/\r\n?/g, '\n');
  const tokens = tokenize(text);
  const globals: Global[] = [];
  const macros: Token[] = [];
  const constants = new Map<string, string>();
  const plain = (value: Token[]): string => {
    const [word, more] = value.filter(({ text }) => !'=()'.includes(text));
    return word && !more ? (constants.get(word.text) ?? word.text) : '';
  };
  const constant = (name: string, value: Token[]): unknown =>
    constants.set(name, constants.has(name) ? '' : plain(value));

  let qualifiers: Token[] = [];
  let [names, unnoted, inside]: [Global[], Global[], Token[]] = [[], [], []];
  let type = '';
  let typeLength: number | undefined;
  let current: Global | undefined;
  tokens.forEach((token, index) => {
    const { text, depth, directive, note } = token;
    const next = tokens[index + 1];
    if (directive) {
      if (directive === 3 && tokens[index - 1].text === 'define') {
        let end = index + 1;
        while (tokens[end]?.directive > 3) end++;
        macros.push(token);
        constant(text, tokens.slice(index + 1, end));
      }
      return;
    }
    if (!depth && ',;'.includes(text)) {
      if (current?.value && qualified(current, 'const')) constant(current.name, current.value);
      current = undefined;
    } else if (current?.value) {
      current.value.push(token);
    } else if (depth) {
      inside.push(token);
    } else if (text === '[') {
      inside = [];
    } else if (text === ']') {
      const length = parseInt(plain(inside));
      if (current) current.length = length;
      else typeLength = length;
      inside = [];
    } else if (text === '=' && current) {
      current.value = [token];
    } else if (QUALIFIER.test(text) || PRECISION.test(text)) {
      if (qualifiers.length < 8) qualifiers.push(token);
    } else if (/^[a-z_]/i.test(text)) {
      const isStruct = tokens[index - 1]?.text === 'struct';
      if (isStruct || (type && ';,=(['.includes(next?.text))) {
        const commas = next?.text === '(' ? next.commas : undefined;
        current = {
          name: text,
          token,
          type,
          qualifiers: isStruct ? [] : qualifiers,
          commas,
          length: typeLength,
        };
        for (const list of [globals, names, unnoted]) list.push(current);
      }
      if (isStruct || !names.length) type = constants.get(text) || text;
    }
    if (note && !depth) {
      for (const global of unnoted) Object.assign(global, { note, sharers: unnoted });
      unnoted = [];
    }
    if (!depth && (text === ';' || (text === '}' && current?.commas !== undefined))) {
      [qualifiers, names, unnoted, inside, type, typeLength, current] = [
        [],
        [],
        [],
        [],
        '',
        undefined,
        undefined,
      ];
    }
  });

  const declarations = new Set(globals.map(({ token }) => token));
  const used = new Set(
    tokens.filter((token) => !token.field && !declarations.has(token)).map(({ text }) => text),
  );
  return { file, lines: text.split('\n'), tokens, globals, macros, constants, used };
}

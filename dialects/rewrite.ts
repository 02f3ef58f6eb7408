import type { Binding } from './bind.js';
import type { Source } from './source.js';
import { PRECISION, type Token } from './tokens.js';

/** Free to use in GLSL ES 1.00, but not in 3.00. */
const RESERVED = /^(sample|filter|active|common|patch|resource|partition)$/;

/** Marks a name as the user's. */
export const OWN = '_own0';

/**
 * The source's code, each line where it was, with its uniforms renamed, at one precision, and if `modern`
 * with the words of GLSL ES 3.00. `rename` may replace any token but a uniform.
 */
export function rewrite(
  { tokens }: Source,
  { names, retired }: Binding,
  modern: boolean,
  rename: (token: Token, index: number) => string | undefined | false,
): string {
  return tokens
    .map((token, index) => {
      const { text, gap, field, directive } = token;
      // Renaming a declaration leaves its neighbours, and any `#if` around it, as they are.
      const word = retired.has(token)
        ? `${OWN}x${index}`
        : RESERVED.test(text) && (field || !names.has(text))
          ? OWN + text
          : field
            ? text
            : (names.get(text) ??
              (rename(token, index) ||
                (PRECISION.test(text)
                  ? 'highp'
                  : !modern
                    ? text
                    : text === 'texture' && !directive && tokens[index + 1]?.text !== '('
                      ? OWN + text
                      : text.replace(/^texture2D(|Proj|Lod|Grad)(EXT)?$/, 'texture$1'))));
      return gap + word;
    })
    .join('');
}

/** The first error in a compiler's log: its line, with `skipped` lines of ours left out, and its text. */
export function firstError(log: string, skipped: number): [line: number, text: string] | undefined {
  const [, line, text] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? [];
  return text ? [+line - skipped, text] : undefined;
}

/** Words a compiler's or linker's log, in the user's own names and lines. */
export function explain(
  log: string,
  skipped: number,
  { file, lines }: Source,
  { names }: Binding,
): string {
  const original = new Map([...names].map(([name, given]) => [given.slice(2), name]));
  const [line, text] = firstError(log, skipped) ?? [
    0,
    log.replace(/\0/g, '').trim().split('\n')[0],
  ];
  const cause = text.replace(
    /\w+/g,
    (word) => original.get(/fx\d+x/.exec(word)?.[0] as string) ?? word.split(OWN).at(-1)!,
  );
  // An error in what follows the user's code, such as a bracket left open, belongs to its end.
  const at = Math.min(line, lines.findLastIndex((text) => text.trim()) + 1);
  return at > 0
    ? `${file}, line ${at}: ${cause}\n${at} | ${lines[at - 1].trim().slice(0, 200)}`
    : `${file} does not link: ${cause}`;
}

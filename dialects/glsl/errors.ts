import { OWN, type UniformNames, USER_MAIN, withUserSpelling } from './rewrite.js';
import type { Source } from './source.js';
import type { Line } from './tokens.js';

const MAX_QUOTED = 200;

/** A message about one line of a user's file, which it quotes. */
export function atLine({ file, number, text }: Line, message: string): string {
  return `${file}, line ${number}: ${message}\n${number} | ${text.trim().slice(0, MAX_QUOTED)}`;
}

/** The first error in a compiler's log. `line` leaves out the `skipped` lines of our own. */
export function firstError(
  log: string,
  skipped: number,
): { line: number; text: string } | undefined {
  const [, line, text] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? [];
  return text ? { line: +line - skipped, text } : undefined;
}

function withUserNames(message: string, { names }: UniformNames): string {
  const originals = new Map([...names].map(([name, renamed]) => [renamed, name]));
  return message.replaceAll(USER_MAIN, 'main').replace(/\w+/g, (word) => {
    // The renderer and the browser may each have put a prefix of their own.
    const key = /fx\d+x/.exec(word)?.[0];
    return originals.get(`u_${key}`) ?? withUserSpelling(word.split(OWN).at(-1)!);
  });
}

/** Words a compiler's or linker's log, in the user's own names and lines. */
export function explain(
  log: string,
  skipped: number,
  { file, lines }: Source,
  uniforms: UniformNames,
): string {
  const error = firstError(log, skipped);
  const text = error?.text ?? log.replaceAll('\0', '').trim().split('\n')[0];
  const cause = withUserNames(text, uniforms);
  // An error in what follows the user's code, such as a bracket left open, belongs to its end.
  const last = lines.findLastIndex((line) => line.text.trim());
  const line = error && lines[Math.min(error.line - 1, last)];
  return line ? atLine(line, cause) : `${file} does not link: ${cause}`;
}

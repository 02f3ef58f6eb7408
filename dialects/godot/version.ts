import type { Files } from '../dialect.js';
import type { Source } from '../glsl/source.js';
import { statementsOf } from '../port/statements.js';

const ONLY_IN_3 =
  /^(hint_(color|albedo|black|black_albedo|white|aniso)|(WORLD|EXTRA|PROJECTION)_MATRIX|MODULATE|NORMALMAP)$/;
const ONLY_IN_4 =
  /^(#|source_color|hint_default_\w+|filter_(nearest|linear)\w*|repeat_(en|dis)able|group_uniforms|MODEL_MATRIX)$/;

/** The words of each statement of `fragment()`. A read of `TEXTURE` is that one word. */
function fragmentStatements(source: Source): string[][] {
  const tokens = statementsOf(source).find(({ defines }) => defines === 'fragment')?.tokens ?? [];
  const statements: string[][] = [[]];
  let readDepth = Infinity;
  tokens.forEach(({ text, depth }, index) => {
    const isWithinRead = depth > readDepth || (readDepth < Infinity && text === '(');
    if (isWithinRead) return;
    const endsRead = readDepth < Infinity;
    readDepth =
      /^texture(Lod)?$/.test(text) && tokens[index + 2]?.text === 'TEXTURE' ? depth : Infinity;
    if (endsRead) statements.at(-1)!.push('TEXTURE');
    else if (/^[;{}]$/.test(text)) statements.push([]);
    else if (readDepth === Infinity) statements.at(-1)!.push(text);
  });
  return statements;
}

/**
 * Whether `fragment()` multiplies the colour that `COLOR` starts with by the picture's. That tints
 * the picture in Godot 3, where `COLOR` starts white. In 4 it would square the picture.
 */
function tintsByColor(source: Source): boolean {
  /** The variables that hold each of the two. */
  const initial = new Set(['COLOR']);
  const picture = new Set(['TEXTURE']);
  for (const words of fragmentStatements(source)) {
    const assignment = words.indexOf('=');
    const target = words[assignment - 1];
    const code = words.slice(assignment + 1).join(' ');
    const operands = code.replace(/ \. rgba?\b/g, '').split(' ');
    const isFactor = (names: Set<string>): boolean =>
      operands.some(
        (word, i) =>
          names.has(word) &&
          operands[i + 1] !== '.' &&
          [operands[i - 1], operands[i + 1]].some((beside) => /^\*=?$/.test(beside)),
      );
    if (isFactor(initial) && isFactor(picture)) return true;

    for (const names of [initial, picture]) {
      if (operands.length === 1 && names.has(operands[0])) names.add(target);
      else names.delete(target);
    }
  }
  return false;
}

/** `source` is the file's preprocessed code. */
export function isGodot3({ dialect, fragment: { tokens, url } }: Files, source: Source): boolean {
  if (dialect) return dialect === 'godot3';
  if (tokens.some(({ text }) => ONLY_IN_4.test(text))) return false;
  if (tokens.some(({ text }) => ONLY_IN_3.test(text))) return true;
  return /\.shader($|\?)/.test(url ?? '') || tintsByColor(source);
}

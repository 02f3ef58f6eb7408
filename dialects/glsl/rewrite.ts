import type { Source } from './source.js';
import { PRECISION, type Token } from './tokens.js';

/** Free to use in GLSL ES 1.00, but not in 3.00. */
const RESERVED = /^(sample|filter|active|common|patch|resource|partition)$/;

/** Marks a name as the user's. Messages leave it out. */
export const OWN = '_own0';

/** What a user's `main` is called where ours calls it. */
export const USER_MAIN = 'fxUserMain';

/** GLSL ES reserves names with two underscores in a row, so this goes between those. */
const SPACER = 'fx0u';

/** A text without what has been added to the user's names. */
export function withUserSpelling(text: string): string {
  return text.replaceAll(OWN, '').replaceAll(`_${SPACER}`, '_');
}

function withoutDoubleUnderscores(text: string): string {
  if (!text.includes('__') || /^__(VERSION|LINE|FILE)__$/.test(text)) return text;
  return text.replace(/_(?=_)/g, `_${SPACER}`);
}

/** How the uniforms of a shader are renamed. */
export interface UniformNames {
  /** The new name of each uniform. */
  names: ReadonlyMap<string, string>;
  /** The names in declarations that ours replace. */
  replaced: ReadonlySet<Token>;
}

export interface Rewriting {
  uniforms: UniformNames;
  version: 100 | 300;
  /** May replace any token but a uniform or a field. */
  rename(token: Token, index: number): string | undefined;
}

/** A word of GLSL ES 1.00, as 3.00 has it. */
function modernWord({ text, directive }: Token, isCalled: boolean): string {
  // A variable of this name would hide the function.
  if (text === 'texture' && !directive && !isCalled) return OWN + text;
  return text.replace(/^texture2D(|Proj|Lod|Grad)(EXT)?$/, 'texture$1');
}

/** The source's code, each line where it was, with its uniforms renamed and at one precision. */
export function rewrite({ tokens }: Source, { uniforms, version, rename }: Rewriting): string {
  const rewriteToken = (token: Token, index: number): string => {
    const { text, field, directive } = token;
    // Renaming a declaration leaves its neighbours, and any `#if` around it, as they are. The
    // old name is part of the new, or two stages could give one name to different types.
    if (uniforms.replaced.has(token)) return `${OWN}x${index}${text}`;

    const isCalled = tokens[index + 1]?.text === '(';
    const uniform = uniforms.names.get(text);
    if (uniform && !field && (directive || !isCalled)) return uniform;
    if (RESERVED.test(text)) return OWN + text;
    if (field) return text;

    const renamed = rename(token, index);
    if (renamed !== undefined) return renamed;
    if (PRECISION.test(text)) return 'highp';
    return version === 300 ? modernWord(token, isCalled) : text;
  };
  return tokens
    .map((token, index) => token.gap + withoutDoubleUnderscores(rewriteToken(token, index)))
    .join('');
}

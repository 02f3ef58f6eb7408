import { shapeOf } from '../glsl/shapes.js';
import { PRECISION, type Token } from '../glsl/tokens.js';
import { ownName } from './typing.js';

const SWIZZLE = /^[xyzwrgbastpq]{1,4}$/;

/** Every precision is high, and Godot takes one in places where GLSL does not. */
function withoutPrecisions(tokens: readonly Token[]): Token[] {
  return tokens.filter(
    ({ text }, index) => !PRECISION.test(text) || tokens[index - 1]?.text === 'precision',
  );
}

/** Structs and their fields may have names that GLSL ES reserves. */
function withStructsRenamed(tokens: readonly Token[]): Token[] {
  const structs = new Set<string>();
  const fields = new Set<string>();
  return tokens.map((token, index) => {
    const { text, field } = token;
    const [before, after] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    if (before === 'struct' && text !== '{') structs.add(text);
    const declaresField = field && before !== '.' && /^[a-z_]\w*[;,[]$/i.test(text + after);
    if (declaresField && !shapeOf(text).size && !SWIZZLE.test(text)) fields.add(text);
    const isOwn = structs.has(text) || (field && fields.has(text) && after !== '(');
    return isOwn ? { ...token, text: ownName(text) } : token;
  });
}

/** GLSL ES has braces only as constructors, which take no comma after their last argument. */
function withoutTrailingCommas(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ text }, index) => text !== ',' || tokens[index + 1]?.text !== '}');
}

/** Takes out of preprocessed code what the converter need not know of. */
export function simplify(tokens: readonly Token[]): Token[] {
  return withStructsRenamed(withoutTrailingCommas(withoutPrecisions(tokens)));
}

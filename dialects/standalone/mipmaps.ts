import type { Source } from '../glsl/source.js';

/** Whether a shader asks for a smaller level of an image: by its number, a gradient or a bias. */
export function readsMipmaps({ tokens }: Source): boolean {
  /** For each depth, whether its open bracket starts a read with a level or a bias. */
  const choosesLevel: boolean[] = [];
  const commasSeen: number[] = [];
  return tokens.some(({ text, depth, commas }, index) => {
    if (/^[([{]$/.test(text)) {
      const isRead = /^(texture(2D)?(Lod|Grad)?(EXT)?|texelFetch)$/.test(tokens[index - 1]?.text);
      choosesLevel[depth + 1] = isRead && commas > 1;
      commasSeen[depth + 1] = 0;
    }
    if (text !== ',' || !choosesLevel[depth] || ++commasSeen[depth] !== 2) return false;
    const level = tokens.slice(index + 1, index + 4).map((token) => token.text);
    const isFullSize = /^(-[\d.]+f?|[0.]+f?)\)/.test(level.join(''));
    return !isFullSize;
  });
}

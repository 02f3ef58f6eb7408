// The pieces of text that the quick painter paints: each letter is painted again, by itself.
import { inkOf, type Lettering } from '../../../sources/text/text-ink.js';
import { parseColor } from '../../css/color.js';
import { clustersOf } from './clusters.js';
import type { Piece } from './piece.js';
import type { Letter } from './script.js';

/** In em. A letter turns and grows about the middle of a capital. */
const PIVOT_HEIGHT = 0.35;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const CLEAR = 'transparent';

/** The colour that a tint replaces in a letter. */
export function tintedColor({ text }: Letter, fill: string): Piece['color'] {
  return EMOJI.test(text) ? undefined : parseColor(fill);
}

/** What is painted for all letters before the next, so that no shadow lies over a neighbour. */
function coatsOf(lettering: Lettering): Lettering[] {
  const { shadows, stroke } = lettering;
  const unshaded = { ...lettering, shadows: [] };
  const coats = stroke?.under
    ? [
        { ...unshaded, fill: CLEAR },
        { ...unshaded, stroke: undefined },
      ]
    : [unshaded];
  if (!shadows.length) return coats;
  return [{ ...lettering, fill: CLEAR, stroke: stroke && { ...stroke, color: CLEAR } }, ...coats];
}

/** `letters` are those of the text node. */
export function glyphPieces(lettering: Lettering, letters: readonly Letter[]): Piece[] {
  const { em, fill } = lettering;
  const clusters = clustersOf(lettering, letters);
  return coatsOf(lettering).flatMap((coat) =>
    clusters.map(({ letter, word, width }) => ({
      letter,
      anchor: { em, pivot: [word.x + width / 2, word.y - PIVOT_HEIGHT * em] },
      ink: inkOf({ ...coat, words: [word] }),
      color: tintedColor(letter, fill),
    })),
  );
}

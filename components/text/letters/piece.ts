import type { Rect } from '../../../chain/picture.js';
import type { Ink } from '../../../sources/ink.js';
import type { Anchor } from './pose.js';
import type { Letter } from './script.js';

/** What ties a part of the picture to a letter. */
export interface Tie {
  letter: Letter;
  /** Without one, it only appears with its letter, as a highlight behind a word does. */
  anchor?: Anchor;
}

/** A part of the picture that is painted by itself, and drawn as one quad. */
export interface Piece extends Tie {
  ink: Ink;
  /** The colour of its text, which a tint replaces. Without one, it takes no tint. */
  color?: readonly number[];
}

export function centerOf({ x, y, width, height }: Rect): Anchor['pivot'] {
  return [x + width / 2, y + height / 2];
}

// Most text is plain black or white, on which an effect that is made for shaded art may not show.
import type { Stage } from '../../chain/picture.js';

/** Text is dark below this luma, and fully so a step further down. */
const DARK = 0.32;
const STEP = 0.1;

/** 1 for dark text, and 0 for light text and for art. */
export function darkText({ textLuma = 1 }: Stage): number {
  return Math.min(1, Math.max(0, (DARK - textLuma) / STEP));
}

export const isText = ({ textLuma }: Stage): boolean => textLuma !== undefined;

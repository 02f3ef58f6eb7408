import { shows } from '../support/colors.js';
import { frames } from '../support/page.js';

/** So long that it stands almost still. Tests move it by its `currentTime`, and so depend on no machine's speed. */
export const LONG = 1e9;

export const reddened = (share: number) => [share * 255, 0, 0];

export async function seek(animation: Animation, element, start = 0) {
  for (const share of [0.2, 0.6]) {
    animation.currentTime = start + share * LONG;
    await shows(element, reddened(share));
    await frames(6);
  }
}

// Firefox 153 applies CSS `zoom` twice to the `contain-intrinsic-size` of a replaced element. So there
// the sizer gets its natural width from its height, through the ratio.
import type { Size } from '../../sources/scene.js';

/** Each logical property takes back one of the physical ones before it, by the writing mode. */
export function firefoxSizeRules([width, height]: Size, ratioless: boolean): string {
  const size = `
    .sizer {
      width: ${width}px;
      height: ${height}px;
      inline-size: inherit;
      aspect-ratio: ${width} / ${height};
    }`;
  const takesNoRoom = `
    .sizer {
      margin: -${height}px -${width}px;
      margin-inline: 0;
      margin-block-end: 0;
      scale: 0;
    }`;
  return ratioless ? size : size + takesNoRoom;
}

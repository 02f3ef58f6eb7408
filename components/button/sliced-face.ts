import type { Size } from '../../sources/scene.js';
import type { Insets } from '../../sources/sheet.js';

/**
 * A sliced face is at least its natural size, unless a size is set, and its label clears its ends.
 * entries/fx-elements.css reserves the same room for the label.
 */
export function slicedFaceRules([, right, , left]: Insets, [width, height]: Size = [0, 0]): string {
  return `
    button::before {
      content: '';
      width: ${width}px;
      height: ${height}px;
      max-width: 100%;
      max-height: 100%;
    }
    .label {
      padding: 0.4em max(1em, ${right}px) 0.4em max(1em, ${left}px);
    }`;
}

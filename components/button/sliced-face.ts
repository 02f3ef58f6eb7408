import type { Size } from '../../sources/scene.js';
import type { Insets } from '../../sources/sheet.js';
import { POSITIVE, SLICE } from '../attributes/types.js';

/** The insets that a face will have once it loads, as far as the attributes say. */
export function expectedInsets(host: Element): Insets | undefined {
  const slice = host.getAttribute('slice');
  if (slice === null) return undefined;
  const insets = SLICE.parse(slice.trim());
  const scale = POSITIVE.parse(host.getAttribute('scale')?.trim() ?? '') ?? 1;
  const [top, right, bottom, left] = typeof insets === 'object' ? insets : [0, 0, 0, 0];
  return [top * scale, right * scale, bottom * scale, left * scale];
}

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

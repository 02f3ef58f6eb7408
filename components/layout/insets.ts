import type { Insets } from '../../sources/sheet.js';
import { POSITIVE, SLICE } from '../attributes/types.js';

/** The insets that a nine-slice will have once it loads, as far as the attributes say. */
export function expectedInsets(host: Element): Insets | undefined {
  const slice = host.getAttribute('slice');
  if (slice === null) return undefined;
  const insets = SLICE.parse(slice.trim());
  const scale = POSITIVE.parse(host.getAttribute('scale')?.trim() ?? '') ?? 1;
  const [top, right, bottom, left] = typeof insets === 'object' ? insets : [0, 0, 0, 0];
  return [top * scale, right * scale, bottom * scale, left * scale];
}

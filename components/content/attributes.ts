import type { AttributeTable, AttributeValues } from '../attributes/table.js';
import type { ParsedType } from '../attributes/types.js';
import { parseQuantity } from '../../chain/values.js';
import { coreOf } from '../core/core.js';
import { ancestry } from '../dom/flat-tree.js';

const MAX_PIXEL_SIZE = 64;

const PIXEL_SIZE: ParsedType<number> = {
  reflectsAs: 'number',
  parse(text) {
    const size = parseQuantity(text, 'length') ?? 0;
    return size >= 1 && size <= MAX_PIXEL_SIZE ? size : undefined;
  },
  expected: `a number of CSS pixels from 1 to ${MAX_PIXEL_SIZE}`,
};

export const CONTENT_ATTRIBUTES = {
  pixelSize: {
    name: 'pixel-size',
    type: PIXEL_SIZE,
    invalidates: 'host',
    feature: 'pixel-grid',
    holdsPicture: true,
  },
} as const satisfies AttributeTable;

type ContentSettings = AttributeValues<typeof CONTENT_ATTRIBUTES>;

/** The element's own, or that of the nearest text or group around it that has one. */
export function pixelSizeOf(host: Element): number | undefined {
  return ancestry(host)
    .map(
      (element) => (coreOf(element)?.attributes.values as ContentSettings | undefined)?.pixelSize,
    )
    .find(Boolean);
}

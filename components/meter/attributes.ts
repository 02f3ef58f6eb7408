import { SPRITE_ATTRIBUTES } from '../attributes/attributes.js';
import type { AttributeTable, AttributeValues } from '../attributes/table.js';
import { COUNT, oneOf, type ParsedType, TEXT } from '../attributes/types.js';

const MAX_ICONS = 200;

/** No percentage: beside `max="100"`, `62%` could mean 62 or 0.62. */
const NUMBER: ParsedType<number> = {
  reflectsAs: 'number',
  parse: (text) => (Number.isFinite(Number(text)) ? Number(text) : undefined),
  expected: 'a number',
};

const ICONS: ParsedType<number> = {
  reflectsAs: 'number',
  parse: (text) => (Number(text) <= MAX_ICONS ? COUNT.parse(text) : undefined),
  expected: `a whole number from 1 to ${MAX_ICONS}`,
};

const DIRECTION = oneOf('right', 'left', 'up', 'down', 'clockwise');

export const OWN_ATTRIBUTES = {
  value: { name: 'value', type: NUMBER, invalidates: 'host', ownAccessors: true },
  min: { name: 'min', type: NUMBER, invalidates: 'host', ownAccessors: true },
  max: { name: 'max', type: NUMBER, invalidates: 'host', ownAccessors: true },
  direction: { name: 'direction', type: DIRECTION, invalidates: 'host' },
  icons: { name: 'icons', type: ICONS, invalidates: 'host' },
  emptyEffect: { name: 'empty-effect', type: TEXT, invalidates: 'chain' },
  trailEffect: { name: 'trail-effect', type: TEXT, invalidates: 'chain' },
} as const satisfies AttributeTable;

export const METER_ATTRIBUTES = { ...SPRITE_ATTRIBUTES, ...OWN_ATTRIBUTES };

export type MeterSettings = AttributeValues<typeof METER_ATTRIBUTES>;
export type Direction = NonNullable<MeterSettings['direction']>;

/** With the defaults and the clamping of HTML's `<meter>`. */
export function rangeOf(settings: MeterSettings): { min: number; max: number; value: number } {
  const { min = 0 } = settings;
  const max = Math.max(min, settings.max ?? 1);
  return { min, max, value: Math.min(max, Math.max(min, settings.value ?? 0)) };
}

import type { AttributeTable, AttributeValues } from '../attributes/table.js';
import { oneOf, POSITIVE, TEXT } from '../attributes/types.js';

export const LETTERS_PROPERTY = '--fx-letters';

const RATE = { ...POSITIVE, expected: 'a number of letters a second, above 0', empty: 30 };
const ARRIVAL = oneOf('fade', 'pop', 'drop', 'rise');
const OF_LETTERS = { invalidates: 'host', feature: 'letters', holdsPicture: true } as const;

export const TEXT_ATTRIBUTES = {
  letters: { name: 'letters', type: TEXT, ...OF_LETTERS },
  reveal: { name: 'reveal', type: RATE, ...OF_LETTERS },
  revealLetters: { name: 'reveal-letters', type: ARRIVAL, invalidates: 'host' },
} as const satisfies AttributeTable;

export type TextSettings = AttributeValues<typeof TEXT_ATTRIBUTES>;

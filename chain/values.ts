import type { Parameter, Value } from './effect.js';
import { split } from './parse.js';

export const MAX_LENGTH = 512;

/** A CSS colour as `[r, g, b, a]`, or nothing for text that is no colour. */
export type ColorResolver = (text: string) => readonly number[] | undefined;

type Quantity = 'number' | 'length' | 'angle' | 'time';

/** What one of each unit is worth, in the unit of {@link Value}. */
const UNITS: Record<Quantity, Record<string, number>> = {
  number: { '': 1, '%': 0.01 },
  length: { '': 1, px: 1 },
  angle: { '': 1, rad: 1, deg: Math.PI / 180, grad: Math.PI / 200, turn: Math.PI * 2 },
  time: { '': 1, ms: 1, s: 1000 },
};

const NUMBER_AND_UNIT = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([a-z%]*)$/;
export const ITEM_SEPARATOR = /[\s,]/;

/** What a parameter takes, for a message. */
export function describe(parameter: Omit<Parameter, 'name' | 'default'>): string {
  const { type, options, size, colors, syntax } = parameter;
  if (syntax) return syntax.description;
  switch (type) {
    case 'number':
      return 'a number, such as 0.5 or 50%';
    case 'length':
      return 'a length, such as 4 or 4px';
    case 'angle':
      return 'an angle, such as 1.2 or 90deg';
    case 'time':
      return 'a time, such as 200ms or 0.2s';
    case 'color':
      return 'a CSS colour';
    case 'boolean':
      return 'true or false';
    case 'image':
      return 'an image, such as url(mask.png)';
    case 'keyword':
      return options!.join(' or ');
    case 'list':
      return `up to ${size} ${colors ? 'colours' : 'numbers'}`;
    case 'vector':
      return `${size} numbers${colors ? ' or a colour' : ''}`;
  }
}

export function parseQuantity(text: string, type: Quantity): number | undefined {
  const match = NUMBER_AND_UNIT.exec(text.trim().toLowerCase());
  if (!match) return undefined;
  const [, digits, unit] = match;
  // An unknown unit gives NaN.
  const value = Number(digits) * UNITS[type][unit];
  return Number.isFinite(value) ? value : undefined;
}

/** A number with a unit that only CSS knows, such as `2em`. */
export function hasCssUnit(word: string): boolean {
  const unit = NUMBER_AND_UNIT.exec(word.toLowerCase())?.[2];
  return !!unit && !Object.values(UNITS).some((units) => unit in units);
}

function parseNumber(text: string): number | undefined {
  return parseQuantity(text, 'number');
}

function parseBoolean(word: string): boolean | undefined {
  if (word === 'true') return true;
  if (word === 'false') return false;
  return undefined;
}

/** The items' numbers in a row, or nothing if one item is bad. */
function parseItems(
  items: string[],
  parseItem: (item: string) => number | readonly number[] | undefined,
): Value | undefined {
  const numbers = items.flatMap((item) => parseItem(item));
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

function parseVector(text: string, parameter: Parameter, color: ColorResolver): Value | undefined {
  const items = split(text, ITEM_SEPARATOR);
  if (parameter.colors && items.length === 1) return color(text)?.slice(0, parameter.size);
  return items.length === parameter.size ? parseItems(items, parseNumber) : undefined;
}

function parseList(text: string, parameter: Parameter, color: ColorResolver): Value | undefined {
  const items = split(text, ITEM_SEPARATOR);
  if (items.length > (parameter.size ?? Infinity)) return undefined;
  return parseItems(items, parameter.colors ? color : parseNumber);
}

/** The URL of `url(…)` or of a bare URL; empty for `none`. */
function parseImage(text: string): string | undefined {
  const lowerCase = text.toLowerCase();
  if (lowerCase === 'none') return '';
  if (!lowerCase.startsWith('url(')) return text;
  if (!text.endsWith(')')) return undefined;
  const url = text.slice('url('.length, -1).trim();
  return url.replace(/^(["'])([^]*)\1$/, '$2');
}

/** The value, or nothing where the parameter's type does not accept the text. */
export function parseValue(
  written: string,
  parameter: Parameter,
  color: ColorResolver,
): Value | undefined {
  const text = written.trim();
  if (parameter.syntax) return parameter.syntax.parse(text, color);
  const word = text.toLowerCase();
  switch (parameter.type) {
    case 'color':
      return color(text);
    case 'keyword':
      return parameter.options!.includes(word) ? word : undefined;
    case 'boolean':
      return parseBoolean(word);
    case 'vector':
      return parseVector(text, parameter, color);
    case 'list':
      return parseList(text, parameter, color);
    case 'image':
      return parseImage(text);
    default:
      return parseQuantity(text, parameter.type);
  }
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The nearest number that a parameter allows: see {@link Parameter.min}. */
export function clampToParameter(value: number, parameter: Parameter): number {
  const { type, min = -Infinity, max = Infinity, open, limits, integer } = parameter;
  const rounded = integer ? Math.round(value) : value;
  if (limits) return clamp(rounded, ...limits);
  if (type === 'number' && !open) return clamp(rounded, min, max);
  return min < 0 ? rounded : Math.max(rounded, min);
}

import type { Parameter, ParameterType, Value } from './effect.js';
import { split } from './parse.js';

export const MAX_LENGTH = 512;

/** A CSS colour as `[r, g, b, a]`, or nothing for text that is no colour. */
export type ColorResolver = (text: string) => readonly number[] | undefined;

type Quantity = 'number' | 'length' | 'angle' | 'time';

const UNITS: Record<Quantity, Record<string, number>> = {
  number: { '': 1, '%': 0.01 },
  length: { '': 1, px: 1 },
  angle: { '': 1, rad: 1, deg: Math.PI / 180, grad: Math.PI / 200, turn: Math.PI * 2 },
  time: { '': 1, ms: 1, s: 1000 },
};

const WORDING: Partial<Record<ParameterType, string>> = {
  number: 'a number, such as 0.5 or 50%',
  length: 'a length, such as 4 or 4px',
  angle: 'an angle, such as 1.2 or 90deg',
  time: 'a time, such as 200ms or 0.2s',
  color: 'a CSS colour',
  boolean: 'true or false',
  image: 'an image, such as url(mask.png)',
};

/** What a parameter takes, for a message. */
export function describe({
  type,
  options,
  size,
  colors,
}: Omit<Parameter, 'name' | 'default'>): string {
  return (
    WORDING[type] ??
    options?.join(' or ') ??
    (type === 'list'
      ? `up to ${size} ${colors ? 'colours' : 'numbers'}`
      : `${size} numbers${colors ? ' or a colour' : ''}`)
  );
}

export function parseQuantity(text: string, type: Quantity): number | undefined {
  const [, digits, unit] =
    /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([a-z%]*)$/.exec(text.trim().toLowerCase()) ??
    [];
  const value = Number(digits) * UNITS[type][unit];
  return Number.isFinite(value) ? value : undefined;
}

function parseItems(
  text: string,
  { type, size = Infinity, colors }: Parameter,
  color: ColorResolver,
): Value | undefined {
  const items = split(text, /[\s,]/);
  const isList = type === 'list';
  if (!isList && colors && items.length === 1) return color(text)?.slice(0, size);
  if (isList ? items.length > size : items.length !== size) return undefined;
  const parsed = items.flatMap((item) =>
    isList && colors ? color(item) : parseQuantity(item, 'number'),
  );
  return parsed.every((item) => item !== undefined) ? parsed : undefined;
}

/** The value, or nothing where the parameter's type does not accept the text. An image may be a bare URL. */
export function parseValue(
  text: string,
  parameter: Parameter,
  color: ColorResolver,
): Value | undefined {
  text = text.trim();
  const word = text.toLowerCase();
  const { type } = parameter;
  switch (type) {
    case 'color':
      return color(text);
    case 'keyword':
      return parameter.options!.includes(word) ? word : undefined;
    case 'boolean':
      return word === 'true' || (word === 'false' ? false : undefined);
    case 'vector':
    case 'list':
      return parseItems(text, parameter, color);
    case 'image':
      if (!word.startsWith('url(')) return word === 'none' ? '' : text;
      return text.endsWith(')')
        ? text
            .slice(4, -1)
            .trim()
            .replace(/^(["'])([^]*)\1$/, '$2')
        : undefined;
    default:
      return parseQuantity(text, type);
  }
}

/** Holds a number within its parameter's range. */
export function hold(
  value: number,
  { type, min = -Infinity, max = Infinity, open, integer }: Parameter,
): number {
  if (integer) value = Math.round(value);
  if (type === 'number' && !open) return Math.min(Math.max(value, min), max);
  return min < 0 ? value : Math.max(value, min);
}

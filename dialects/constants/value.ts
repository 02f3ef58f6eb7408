import { componentType, type Scalar, shapeOf, spread } from '../glsl/shapes.js';

/** A scalar, a vector or a matrix. NaN stands for a result that GLSL leaves undefined. */
export interface Value {
  scalar: Scalar;
  /** Column by column. */
  numbers: number[];
  /** Of a matrix. */
  rows?: number;
}

/** A value, or an array of them. */
export type Constant = Value | Value[];

/** Why an expression has no value. Its message goes on from "cannot be worked out:". */
export class NotConstant extends Error {}

export function fail(reason: string): never {
  throw new NotConstant(reason);
}

/** Desktop GLSL converts each of these, unasked, to those after it. */
const SCALARS: Scalar[] = ['bool', 'int', 'uint', 'float'];

const CASTS: Record<Scalar, (number: number) => number> = {
  bool: (number) => Number(number !== 0),
  int: (number) => number | 0,
  uint: (number) => number >>> 0,
  float: (number) => number,
};

const NUMBER = /^(?:(0x[\da-f]+|\d+)(u?)|((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)f?)$/i;

export function typed(scalar: Scalar, numbers: number[], rows?: number): Value {
  const cast = (number: number): number => (isFinite(number) ? CASTS[scalar](number) : NaN);
  return { scalar, numbers: numbers.map(cast), rows };
}

export function literal(text: string): Value | undefined {
  if (text === 'true' || text === 'false') return typed('bool', [Number(text === 'true')]);
  const [, integer, unsigned, float] = NUMBER.exec(text) ?? [];
  if (float) return typed('float', [Number(float)]);
  if (!integer) return undefined;
  const number = Number(integer.replace(/^0(?=\d)/, '0o'));
  return typed(unsigned ? 'uint' : 'int', [number]);
}

export function single(constant: Constant): Value {
  return Array.isArray(constant) ? fail('an array stands where a value belongs') : constant;
}

export function commonScalar(values: Value[]): Scalar {
  return SCALARS.findLast((each) => values.some(({ scalar }) => scalar === each)) ?? 'float';
}

/** Applies a function component by component. A scalar goes with each. */
export function zip(values: Value[], apply: (...numbers: number[]) => number | boolean): number[] {
  const length = values.reduce((most, { numbers }) => Math.max(most, numbers.length), 0);
  if (values.some(({ numbers }) => numbers.length !== 1 && numbers.length !== length)) {
    fail('its operands differ in size');
  }
  return Array.from({ length }, (_, i) => {
    const operands = values.map(({ numbers }) => numbers[i % numbers.length]);
    return operands.some(isNaN) ? NaN : Number(apply(...operands));
  });
}

/** A matrix from another, with the identity where that one ends. */
function resized(type: string, { numbers, rows = 0 }: Value): number[] {
  const newRows = shapeOf(type).rows;
  return spread(type, 1).map((identity, i) => {
    const [column, row] = [Math.floor(i / newRows), i % newRows];
    return row < rows ? (numbers[column * rows + row] ?? identity) : identity;
  });
}

/** What the constructor of a numeric type makes of its arguments. */
export function construct(type: string, args: Value[]): Value {
  const { size, rows } = shapeOf(type);
  let numbers = args.flatMap((arg) => arg.numbers);
  if (numbers.length === 1) numbers = spread(type, numbers[0]);
  else if (rows && args[0]?.rows) numbers = resized(type, args[0]);
  if (numbers.length < size) fail(`${type} needs ${size} numbers`);
  return typed(componentType(type), numbers.slice(0, size), rows);
}

export function swizzle({ scalar, numbers }: Value, letters: string): Value {
  const set = ['xyzw', 'rgba', 'stpq'].find((each) => each.includes(letters[0])) ?? '';
  const picked = [...letters].map((letter) => numbers[set.indexOf(letter)]);
  const isValid = picked.length <= 4 && picked.every((number) => number !== undefined);
  return isValid ? { scalar, numbers: picked } : fail(`.${letters} is no component`);
}

/** An array's element, a matrix's column or a vector's component. */
export function elementAt(base: Constant, index: number): Value {
  if (Array.isArray(base)) return base[index] ?? fail('an index is out of range');
  const size = base.rows || 1;
  const numbers = base.numbers.slice(index * size, (index + 1) * size);
  if (index < 0 || !numbers.length) fail('an index is out of range');
  return { scalar: base.scalar, numbers };
}

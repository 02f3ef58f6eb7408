import { commonScalar, fail, typed, type Value, zip } from './value.js';

type Operators<T> = Record<string, ((a: number, b: number) => T) | undefined>;

/** The cast to an integer type does the rounding of a division, and the overflow of the others. */
const ARITHMETIC: Operators<number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

const ON_INTEGERS: Operators<number> = {
  '*': Math.imul,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => Math.floor(a / 2 ** b),
};

/** Each must hold for all components. */
const TESTS: Operators<boolean> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '^^': (a, b) => !a !== !b,
  '&&': (a, b) => !!(a && b),
  '||': (a, b) => !!(a || b),
};

/** A vector counts as a row on the left, and as a column on the right. */
function matrixProduct(left: Value, right: Value): Value {
  const rows = left.rows || 1;
  const inner = left.numbers.length / rows;
  if (inner !== (right.rows || right.numbers.length)) fail('its operands differ in size');
  const numbers = Array.from({ length: (rows * right.numbers.length) / inner }, (_, i) => {
    const column = right.numbers.slice(Math.floor(i / rows) * inner).slice(0, inner);
    return column.reduce((sum, number, k) => sum + left.numbers[k * rows + (i % rows)] * number, 0);
  });
  return typed('float', numbers, right.rows && left.rows);
}

export function unary(operator: string, value: Value): Value {
  if (operator === '!')
    return typed(
      'bool',
      zip([value], (number) => !number),
    );
  if (operator === '~') return binary('^', value, typed('int', [-1]));
  return binary(operator, typed('int', [0]), value);
}

export function binary(operator: string, left: Value, right: Value): Value {
  if (operator === '!=') return unary('!', binary('==', left, right));
  // The right side of `N != 0 && 8 / N > 1` may be undefined.
  const [first] = left.numbers;
  if (operator === '&&' && first === 0) return typed('bool', [0]);
  if (operator === '||' && first) return typed('bool', [1]);

  const operands = [left, right];
  const test = TESTS[operator];
  if (test) return typed('bool', [Math.min(...zip(operands, test))]);

  const rows = left.rows || right.rows;
  const hasNoScalar = operands.every(({ numbers }) => numbers.length > 1);
  if (operator === '*' && rows && hasNoScalar) return matrixProduct(left, right);

  // In an `#if`, a test counts as an integer.
  const scalar = commonScalar([...operands, typed('int', [])]);
  const apply = (scalar !== 'float' && ON_INTEGERS[operator]) || ARITHMETIC[operator];
  if (!apply) fail(`${operator} does not apply to its operands`);
  return typed(scalar, zip(operands, apply), rows);
}

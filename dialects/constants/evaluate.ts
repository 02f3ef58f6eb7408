import { ExpressionReader, type Meaning, type Operand } from '../glsl/expression.js';
import { refuseAt } from '../glsl/refusal.js';
import { withUserSpelling } from '../glsl/rewrite.js';
import { shapeOf } from '../glsl/shapes.js';
import { isName, type Token } from '../glsl/tokens.js';
import { callBuiltIn } from './functions.js';
import { binary, unary } from './operators.js';
import {
  commonScalar,
  type Constant,
  construct,
  elementAt,
  fail,
  literal,
  NotConstant,
  single,
  swizzle,
  typed,
  type Value,
} from './value.js';

export interface Evaluation {
  valueOf(name: string): Constant | undefined;
  /** `1 / 2` is 0.5, as one means it in a comment on a float. */
  realDivision?: boolean;
}

/** Those of a `mat4`. */
const MAX_COMPONENTS = 16;

/** No device has room for a uniform of more elements. */
const MAX_ELEMENTS = 16_384;

const valuesOf = (operands: Operand<Constant>[]): Value[] =>
  operands.map(({ value }) => single(value));

/** Braces within braces stand for a vector or a matrix. */
function joined(constant: Constant): Value {
  if (!Array.isArray(constant)) return constant;
  if (constant.length > MAX_COMPONENTS) single(constant);
  const numbers = constant.flatMap((value) => value.numbers);
  return numbers.length > MAX_COMPONENTS ? single(constant) : typed('float', numbers);
}

function meaningOf({ valueOf, realDivision }: Evaluation): Meaning<Constant> {
  return {
    atom: ({ text }) =>
      literal(text) ??
      valueOf(text) ??
      fail(isName(text) ? `${text} is not a constant` : `"${text}" is out of place`),
    call({ text }, args, isArray) {
      if (!shapeOf(text).size) return callBuiltIn(text, valuesOf(args));
      if (!isArray) return construct(text, valuesOf(args));
      return valuesOf(args).map((element) => construct(text, [element]));
    },
    braces: (_open, items) => items.map(({ value }) => joined(value)),
    member: (base, name) =>
      Array.isArray(base) && name === 'length()'
        ? typed('int', [base.length])
        : swizzle(single(base), name),
    element: (base, index = []) => elementAt(base, single(index).numbers[0]),
    unary: (operator, operand) => unary(operator, single(operand)),
    binary(operator, ...operands) {
      const [left, right] = valuesOf(operands);
      const isReal = realDivision && operator === '/';
      return binary(operator, isReal ? { ...left, scalar: 'float' } : left, right);
    },
    select(condition, ...branches) {
      const [test] = single(condition).numbers;
      const values = valuesOf(branches);
      const { numbers, rows } = values[test ? 0 : 1];
      return typed(commonScalar(values), isNaN(test) ? [NaN] : numbers, rows);
    },
  };
}

/** The values of constant expressions between commas. It throws {@link NotConstant}. */
export function evaluate(tokens: readonly Token[], evaluation: Evaluation): Constant[] {
  if (!tokens.length) fail('it is empty');
  const reader = new ExpressionReader(tokens, meaningOf(evaluation));
  const constants = reader.list('').map(({ value }) => value);
  if (!reader.done) fail(`"${reader.peek()}" is out of place`);
  return constants;
}

/** All the numbers of constants, in a row. It throws {@link NotConstant}. */
export function numbersOf(constants: Constant[]): number[] {
  const count = constants.reduce((sum, each) => sum + (Array.isArray(each) ? each.length : 1), 0);
  if (count > MAX_ELEMENTS) fail(`it has over ${MAX_ELEMENTS} elements`);
  const numbers = constants.flat().flatMap((value) => value.numbers);
  return numbers.some(isNaN) ? fail('its result is undefined, as of a division by zero') : numbers;
}

/** The result of `work`, or nothing where that meets an expression without a value. */
export function ifConstant<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof NotConstant) return undefined;
    throw error;
  }
}

/** The result of `work`. An expression without a value is refused, as `subject`, at the token. */
export function orRefuse<T>(token: Token, subject: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NotConstant)) throw error;
    refuseAt(token, `${subject} cannot be worked out: ${withUserSpelling(error.message)}.`);
  }
}

import { type Global, hasQualifier } from '../glsl/declarations.js';
import type { Token } from '../glsl/tokens.js';
import { shapeOf, spread } from '../uniforms/numbers.js';
import { ExpressionReader, type Meaning } from './expression.js';

/** The components of a constant. NaN stands for what cannot be told. */
type Value = number[];

/** Those of a `mat4`. Arithmetic on anything longer is not GLSL. */
const MAX_COMPONENTS = 16;

const OPERATORS: Record<string, (a: number, b: number) => unknown> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => !!(a && b),
  '||': (a, b) => !!(a || b),
};

const FUNCTIONS = new Map([
  ['radians', (degrees: number) => (degrees * Math.PI) / 180],
  ['sqrt', Math.sqrt],
  ['sin', Math.sin],
  ['cos', Math.cos],
]);

function literal(text: string): number {
  if (text === 'true' || text === 'false') return +(text === 'true');
  return /^0x/i.test(text) ? parseInt(text) : parseFloat(text);
}

function construct(type: string, components: Value, isArray: boolean): Value {
  const { size } = shapeOf(type);
  if (isArray) return components;
  if (!size) return components.map((value) => FUNCTIONS.get(type)?.(value) ?? NaN);
  return components.length === 1 ? spread(type, components[0]) : components.slice(0, size);
}

/** Component by component. A scalar goes with each. */
function combine(operator: string, a: Value, b: Value): Value {
  const length = Math.max(a.length, b.length);
  if (length > MAX_COMPONENTS) return [NaN];
  return Array.from({ length }, (_, i) =>
    Number(OPERATORS[operator]?.(a[i % a.length], b[i % b.length])),
  );
}

/** The numbers of constant expressions between commas. `valueOf` gives those of a name. */
export function evaluate(tokens: Token[], valueOf: (name: string) => Value | undefined): Value {
  const meaning: Meaning<Value> = {
    atom: ({ text }) => (isNaN(literal(text)) ? (valueOf(text) ?? [NaN]) : [literal(text)]),
    call: ({ text }, args, isArray) =>
      construct(
        text,
        args.flatMap(({ value }) => value),
        isArray,
      ),
    member: () => [NaN],
    element: () => [NaN],
    unary: (operator, value) =>
      operator === '!' ? combine('==', value, [0]) : combine(operator, [0], value),
    binary: (operator, left, right) => combine(operator, left.value, right.value),
    select: ([condition], ifTrue, ifFalse) => (condition ? ifTrue : ifFalse).value,
  };
  return new ExpressionReader(tokens, meaning).list('').flatMap(({ value }) => value);
}

/** Works out the initialisers of uniforms, and leaves each where a default comment would be. */
export function evaluateDefaults(globals: Global[]): void {
  const constants = new Map<string, Value>();
  for (const global of globals) {
    if (!global.value) continue;
    const value = evaluate(global.value.slice(1), (name) => constants.get(name));
    if (!value.every(isFinite)) continue;
    if (hasQualifier(global, 'uniform')) global.note ??= value.join(' ');
    else if (value.length <= MAX_COMPONENTS) constants.set(global.name, value);
  }
}

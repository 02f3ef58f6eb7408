// The built-in functions of GLSL that a constant may call.
import { commonScalar, fail, typed, type Value, zip } from './value.js';

type OnNumbers = (...numbers: number[]) => number;

const clamp: OnNumbers = (x, least, most) => Math.min(Math.max(x, least), most);

/** These are the same in JavaScript. */
const FROM_MATH = /^(a?(sin|cos|tan)h?|pow|exp|log2?|sqrt|abs|sign|floor|ceil|trunc|round)$/;

/** These give integers for integers. */
const KEEPS_TYPE = /^(abs|sign|min|max|clamp)$/;

const BY_COMPONENT = new Map<string, OnNumbers>([
  ['radians', (degrees) => (degrees * Math.PI) / 180],
  ['degrees', (radians) => (radians * 180) / Math.PI],
  ['atan', (y, x = 1) => Math.atan2(y, x)],
  ['exp2', (x) => 2 ** x],
  ['inversesqrt', (x) => 1 / Math.sqrt(x)],
  ['fract', (x) => x - Math.floor(x)],
  ['mod', (x, y) => x - y * Math.floor(x / y)],
  ['min', (x, y) => Math.min(x, y)],
  ['max', (x, y) => Math.max(x, y)],
  ['clamp', clamp],
  ['mix', (x, y, share) => x + (y - x) * share],
  ['step', (edge, x) => Number(x >= edge)],
  ['smoothstep', smoothstep],
]);

function smoothstep(low: number, high: number, x: number): number {
  const t = clamp((x - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

function dot(a: Value, b: Value): number {
  return zip([a, b], (x, y) => x * y).reduce((sum, product) => sum + product);
}

function cross({ numbers: a }: Value, { numbers: b }: Value): number[] {
  return [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);
}

const GEOMETRIC = new Map<string, (...vectors: Value[]) => number[]>([
  ['length', (v) => [Math.hypot(...v.numbers)]],
  ['distance', (a, b) => [Math.hypot(...zip([a, b], (x, y) => x - y))]],
  ['dot', (a, b) => [dot(a, b)]],
  ['cross', cross],
  ['normalize', ({ numbers }) => numbers.map((number) => number / Math.hypot(...numbers))],
  ['reflect', (ray, normal) => zip([ray, normal], (r, n) => r - 2 * dot(ray, normal) * n)],
]);

function byComponent(name: string): OnNumbers | undefined {
  return BY_COMPONENT.get(name) ?? (FROM_MATH.test(name) ? Math[name as 'pow'] : undefined);
}

export function isBuiltIn(name: string): boolean {
  return GEOMETRIC.has(name) || !!byComponent(name);
}

export function callBuiltIn(name: string, args: Value[]): Value {
  const geometric = GEOMETRIC.get(name);
  const apply = geometric ?? byComponent(name) ?? fail(`${name}() cannot be called here`);
  // Only `atan` has an optional argument.
  const isCountRight = args.length === apply.length || (name === 'atan' && args.length === 2);
  if (!isCountRight) fail(`${name}() has the wrong number of arguments`);
  if (geometric) return typed('float', geometric(...args));
  return typed(KEEPS_TYPE.test(name) ? commonScalar(args) : 'float', zip(args, apply as OnNumbers));
}

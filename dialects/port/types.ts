// A type is its name in GLSL, with `[]` after that of an array. It is empty where it is not known.
import { componentType, shapeOf } from '../glsl/shapes.js';

/** Desktop GLSL converts each of these, unasked, to those after it. */
const SCALARS = ['int', 'uint', 'float'];

/** The built-in functions that take integers as they are, and give the type of an argument. */
const GENERIC = /^(abs|sign|min|max|clamp)$/;
const COMPARISON = /^(lessThan|greaterThan|equal|notEqual)/;
const TAKES_INTEGERS = /Offset$|Fetch|Size$|BitsTo|pack/;

/** The type of a type's components. */
export function scalarOf(type: string): string {
  return shapeOf(type).size ? componentType(type) : '';
}

function vectorOf(scalar: string, size: number): string {
  if (size === 1 || !scalar) return scalar;
  return `${scalar === 'float' ? '' : scalar[0]}vec${size}`;
}

/** The type that a value must be given to serve where `scalar` is wanted, if it needs one. */
export function promoted(type: string, scalar: string): string | undefined {
  const rank = SCALARS.indexOf(scalarOf(type));
  const isNeeded = rank >= 0 && rank < SCALARS.indexOf(scalar);
  return isNeeded ? vectorOf(scalar, shapeOf(type).size) : undefined;
}

/** The components that all of these types convert to. */
export function commonScalar(types: string[]): string {
  const scalars = new Set(types.map(scalarOf));
  return SCALARS.findLast((scalar) => scalars.has(scalar)) ?? '';
}

export function literalType(text: string): string {
  if (text === 'true' || text === 'false') return 'bool';
  if (/^(0x[\da-f]+|\d+)u?$/i.test(text)) return /u$/i.test(text) ? 'uint' : 'int';
  return /^\.?\d/.test(text) ? 'float' : '';
}

export function elementType(type: string): string {
  if (type.endsWith('[]')) return type.slice(0, -2);
  return vectorOf(scalarOf(type), shapeOf(type).rows || 1);
}

export function swizzleType(type: string, components: string): string {
  return vectorOf(scalarOf(type), components.length);
}

/** The type of arithmetic on these: a scalar takes the other's shape, and a matrix a vector's. */
export function widestType(types: string[]): string {
  if (types.includes('')) return '';
  const vector = types.find((type) => type.includes('vec'));
  return vector ?? types.find((type) => type.startsWith('mat')) ?? types[0] ?? '';
}

/** The components that a built-in function wants in all its arguments, or none. */
export function builtInScalar(name: string, types: string[]): string {
  if (TAKES_INTEGERS.test(name)) return '';
  return GENERIC.test(name) || COMPARISON.test(name) ? commonScalar(types) : 'float';
}

/** What a built-in function gives, for arguments that have been converted. */
export function builtInType(name: string, types: string[]): string {
  if (name === 'textureSize') return 'ivec2';
  if (/^(texture|texelFetch)/.test(name)) return 'vec4';
  if (/^(length|distance|dot|determinant)$/.test(name)) return 'float';
  const isOther = /^(any|all|not|isnan|isinf|outerProduct)$/.test(name) || COMPARISON.test(name);
  return isOther || TAKES_INTEGERS.test(name) ? '' : widestType(types);
}

import type { Parameter } from '../../chain/effect.js';
import type { Global } from '../glsl/declarations.js';
import { shapeOf, spread } from '../glsl/shapes.js';
import { arraySyntax } from './arrays.js';
import type { Default } from './defaults.js';

/** The most numbers in one parameter: WebGL2 promises only 224 uniform vectors in all. */
export const MAX_NUMBERS = 1024;

/** `u_waveHeight` is `wave-height`. */
export function parameterName(uniform: string): string {
  const words = uniform
    .replace(/^u(_|(?=[A-Z]))/, '')
    .replace(/([a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, '$1_');
  return words.toLowerCase().split('_').filter(Boolean).join('-') || 'value';
}

/** Exactly `size` numbers, from as many as were written. */
function fillDefault(type: string, size: number, written: number[]): number[] {
  const element = shapeOf(type);
  const values = written.length < 2 ? spread(type, written[0] ?? (element.rows ? 1 : 0)) : written;
  // One element fills an array.
  const period = values.length === element.size ? element.size : size;
  return Array.from({ length: size }, (_, i) => values[i % period] ?? 0);
}

/** The parameter that sets a uniform. Structs, blocks and samplers but one `sampler2D` have none. */
export function toParameter(
  uniform: Pick<Global, 'name' | 'type' | 'length'>,
  written: Default = [],
): Parameter | undefined {
  const { type, length } = uniform;
  const name = parameterName(uniform.name);
  const [text, numbers] = typeof written === 'string' ? [written, []] : [undefined, written];
  if (type === 'sampler2D' && length === undefined) {
    return { name, type: 'image', default: text ?? '' };
  }

  const elementSize = shapeOf(type).size;
  if (!elementSize) return undefined;
  const size = elementSize * (length ?? 1);
  const isSizeKnown = size > 0 && size <= MAX_NUMBERS;
  if (!isSizeKnown) {
    const items = numbers.slice(0, MAX_NUMBERS).join(' ');
    return { name, type: 'list', size: MAX_NUMBERS, default: items };
  }

  const values = fillDefault(type, size, numbers);
  if (size === 1 && type === 'bool') return { name, type: 'boolean', default: !!values[0] };
  if (size === 1) {
    return { name, type: 'number', default: values[0], open: true, integer: type !== 'float' };
  }
  const vector: Parameter = { name, type: 'vector', size, default: text ?? values.join(' ') };
  if (length) return { ...vector, syntax: arraySyntax(type, length) };
  return { ...vector, colors: /^vec[34]/.test(type) };
}

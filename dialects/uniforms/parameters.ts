import type { Parameter } from '../../chain/effect.js';
import type { Global } from '../glsl/declarations.js';
import { MAX_NUMBERS, readNumbers, shapeOf, spread } from './numbers.js';

/** What a parameter is made from. */
type Uniform = Pick<Global, 'name' | 'type' | 'length' | 'note' | 'value'> & {
  sharers?: Uniform[];
};

/** `u_waveHeight` is `wave-height`. */
export function parameterName(uniform: string): string {
  const words = uniform
    .replace(/^u(_|(?=[A-Z]))/, '')
    .replace(/([a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, '$1_');
  return words.toLowerCase().split('_').filter(Boolean).join('-') || 'value';
}

/** The default as it is written: in a comment, or else as an initialiser. */
function defaultText({ note, value = [] }: Uniform): string {
  const initialiser = value.slice(1).map(({ gap, text }) => gap + text);
  return note ?? initialiser.join('');
}

/** Exactly `size` numbers, from as many as were written. */
function fillDefault(uniform: Uniform, size: number, written: number[]): number[] {
  const { type, sharers = [uniform] } = uniform;
  const element = shapeOf(type);
  let values = written;
  // `uniform float a, b; // = 1, 2` gives each its own value, and `// = 1` gives both the same.
  if (values.length === size * sharers.length) {
    values = values.slice(size * sharers.indexOf(uniform));
  }
  if (values.length < 2) values = spread(type, values[0] ?? (element.rows ? 1 : 0));
  // One element fills an array.
  const period = values.length === element.size ? element.size : size;
  return Array.from({ length: size }, (_, i) => values[i % period] ?? 0);
}

function leadingColor(text: string): string | undefined {
  const [word = ''] = /^#?\w+(\([^)]*\))?/.exec(text) ?? [];
  return globalThis.CSS?.supports('color', word) ? word : undefined;
}

/** The parameter that sets a uniform. Structs, blocks and samplers but one `sampler2D` have none. */
export function toParameter(
  uniform: Uniform,
  constants: ReadonlyMap<string, string> = new Map(),
): Parameter | undefined {
  const { type, length } = uniform;
  const name = parameterName(uniform.name);
  const text = defaultText(uniform);
  if (type === 'sampler2D' && length === undefined) {
    return { name, type: 'image', default: /^url\([^)]*\)/i.exec(text)?.[0] ?? '' };
  }

  const elementSize = shapeOf(type).size;
  if (!elementSize) return undefined;
  const size = elementSize * (length ?? 1);
  const written = readNumbers(text, constants);
  const isSizeKnown = size > 0 && size <= MAX_NUMBERS;
  if (!isSizeKnown) {
    const items = written.slice(0, MAX_NUMBERS).join(' ');
    return { name, type: 'list', size: MAX_NUMBERS, default: items };
  }

  const values = fillDefault(uniform, size, written);
  if (size === 1 && type === 'bool') return { name, type: 'boolean', default: !!values[0] };
  if (size === 1) {
    return { name, type: 'number', default: values[0], open: true, integer: type !== 'float' };
  }
  const colors = /^vec[34]/.test(type) && !length;
  const color = colors ? leadingColor(text) : undefined;
  return { name, type: 'vector', size, colors, default: color ?? values.join(' ') };
}

import type { Parameter } from '../chain/effect.js';
import type { Global } from './source.js';

/** The most numbers in one parameter: WebGL2 promises only 224 uniform vectors in all. */
const MOST_NUMBERS = 1024;

const TYPE = /^(?:float|u?int|bool|[iub]?vec([234])|mat([234])(?:x([234]))?)$/;
const OPERAND =
  /([*/]\s*)?([-+]?)(?:(0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[fu]?(%?)|(\w+))|\[\w*\]|\S/gi;

/** `u_waveHeight` is `wave-height`. */
export function parameterName(uniform: string): string {
  const words = uniform
    .replace(/^u(_|(?=[A-Z]))/, '')
    .replace(/([a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, '$1_');
  return words.toLowerCase().split('_').filter(Boolean).join('-') || 'value';
}

/** The count of numbers in a GLSL type, and a matrix's rows. */
function shape(type: string): [size: number, rows: number] {
  const [known, vector, columns = 0, rows = columns] = TYPE.exec(type) ?? [];
  return [known ? +columns * +rows || +vector || 1 : 0, +rows];
}

/** What a GLSL constructor makes of one number. */
function spread(type: string, value: number): number[] {
  const [size, rows] = shape(type);
  return Array.from({ length: size }, (_, i) =>
    rows && i % rows !== Math.floor(i / rows) ? 0 : value,
  );
}

/** The numbers of a value such as `vec3(0.5)`, `1 2` or `PI / 4.0`, up to where prose begins. */
function numbers(text: string, constants: Map<string, string>): number[] {
  const found: number[] = [];
  const open: [type: string, start: number][] = [];
  let type = '';
  for (const [piece, operator, sign, digits, percent, word] of text
    .slice(0, 16 * MOST_NUMBERS)
    .matchAll(OPERAND)) {
    const size = digits
      ? +digits
      : word === 'true'
        ? 1
        : word === 'false'
          ? 0
          : parseFloat(constants.get(word)!);
    const value = (sign === '-' ? -size : size) / (percent ? 100 : 1);
    if (!isNaN(value)) {
      found.push(
        !operator ? value : operator[0] === '*' ? found.pop()! * value : found.pop()! / value,
      );
    } else if (TYPE.test(piece)) {
      type = piece;
    } else if (piece === '(' && (type || !found.length)) {
      open.push([type, found.length]);
      type = '';
    } else if (piece === ')') {
      const [type, start] = open.pop() ?? ['', 0];
      if (type && found.length === start + 1) found.push(...spread(type, found.pop()!));
    } else if (!/^[,[{]/.test(piece)) {
      break;
    }
  }
  return found.map((value) => (isFinite(value) ? value : 0));
}

type Uniform = Pick<Global, 'name' | 'type' | 'length' | 'note' | 'value'> & {
  sharers?: Uniform[];
};

/** The parameter that sets a uniform. Structs, blocks and samplers other than one `sampler2D` have none. */
export function toParameter(
  uniform: Uniform,
  constants: Map<string, string>,
): Parameter | undefined {
  const { type, length, sharers = [uniform], value } = uniform;
  const name = parameterName(uniform.name);
  const note =
    uniform.note ??
    value
      ?.slice(1)
      .map(({ gap, text }) => gap + text)
      .join('') ??
    '';
  if (type === 'sampler2D' && length === undefined)
    return { name, type: 'image', default: /^url\([^)]*\)/i.exec(note)?.[0] ?? '' };

  const [each, rows] = shape(type);
  if (!each) return;
  const size = each * (length ?? 1);
  let values = numbers(note, constants);
  if (!(size > 0 && size <= MOST_NUMBERS))
    return {
      name,
      type: 'list',
      size: MOST_NUMBERS,
      default: values.slice(0, MOST_NUMBERS).join(' '),
    };

  // `uniform float a, b; // = 1, 2` gives each its own value, and `// = 1` gives both the same.
  if (values.length === size * sharers.length)
    values = values.slice(size * sharers.indexOf(uniform));
  if (values.length < 2) values = spread(type, values[0] ?? (rows && 1));
  const period = values.length === each ? each : size;
  const all = Array.from({ length: size }, (_, i) => values[i % period] ?? 0);

  if (size === 1) {
    return type === 'bool'
      ? { name, type: 'boolean', default: !!all[0] }
      : { name, type: 'number', default: all[0], open: true, integer: type !== 'float' };
  }
  const colors = /^vec[34]/.test(type) && !length;
  const [word = ''] = /^#?\w+(\([^)]*\))?/.exec(note) ?? [];
  return {
    name,
    type: 'vector',
    size,
    colors,
    default: colors && globalThis.CSS?.supports('color', word) ? word : all.join(' '),
  };
}

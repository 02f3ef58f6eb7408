import type { Constants } from '../constants/constants.js';
import { ifConstant, numbersOf, orRefuse } from '../constants/evaluate.js';
import type { Global } from '../glsl/declarations.js';
import { componentType, shapeOf } from '../glsl/shapes.js';
import { readComment } from './comment.js';

/** A uniform's default as its file gives it: numbers, or the text of a colour or an image. */
export type Default = number[] | string;

function isColor(text: string): boolean {
  if ('CSS' in globalThis) return CSS.supports('color', text);
  // A worker has no `CSS`, but a gradient refuses what is no colour.
  try {
    const context = new OffscreenCanvas(1, 1).getContext('2d')!;
    context.createLinearGradient(0, 0, 0, 0).addColorStop(0, text);
    return true;
  } catch {
    return false;
  }
}

/** The colour that a comment starts with. */
function commentedColor({ type, length, note = '', value }: Global): string | undefined {
  if (!/^vec[34]$/.test(type) || length !== undefined) return undefined;
  const [word = ''] = /^#?\w+(\([^)]*\))?/.exec(note) ?? [];
  const counts = word && (!value || word === note);
  return counts && isColor(word) ? word : undefined;
}

function commentedNumbers(uniform: Global, constants: Constants): number[] | undefined {
  const { type, length = 1, token, note = '', sharers = [uniform] } = uniform;
  const { value, hasProse } = readComment(note, token.line, (name) => constants.has(name));
  if (!value.length || (hasProse && uniform.value)) return undefined;
  const realDivision = componentType(type) === 'float';
  const numbers = numbersOf(constants.ofComment(value, { realDivision }));

  // `uniform float a, b; // = 1, 2` gives each its own value, and `// = 1` gives both the same.
  const size = shapeOf(type).size * length;
  const isShared = numbers.length === size * sharers.length;
  return isShared ? numbers.slice(size * sharers.indexOf(uniform)) : numbers;
}

/**
 * A uniform's default, from its `// =` comment or else its initialiser. Beside an initialiser, a
 * comment counts only if it is a value and nothing else. It refuses one that it cannot work out.
 */
export function defaultOf(uniform: Global, constants: Constants): Default | undefined {
  const { name, type, token, note = '', value } = uniform;
  if (!shapeOf(type).size) return /^url\([^)]*\)/i.exec(note)?.[0];
  const color = commentedColor(uniform);
  if (color) return color;

  return orRefuse(token, `The default of ${name}`, () => {
    if (!value) return commentedNumbers(uniform, constants);
    const commented = ifConstant(() => commentedNumbers(uniform, constants));
    return commented ?? numbersOf([constants.initialValue(uniform)]);
  });
}

import type { Parameter } from '../../chain/effect.js';
import { split } from '../../chain/parse.js';
import { ITEM_SEPARATOR, parseQuantity } from '../../chain/values.js';
import { componentType, shapeOf } from '../glsl/shapes.js';

export function padWithZeros(numbers: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, i) => numbers[i] ?? 0);
}

/**
 * How an array uniform is written: its first elements, after which the rest are 0, as in a game that
 * sets only those. An element of 3 or 4 may be a colour, which in integers runs to 255.
 */
export function arraySyntax(type: string, length: number): Parameter['syntax'] {
  const { size } = shapeOf(type);
  const takesColors = /^[iu]?vec[34]$/.test(type);
  const channel = (share: number): number =>
    componentType(type) === 'float' ? share : Math.round(share * 255);
  const elements = size > 1 ? `elements of ${size} numbers` : 'numbers';
  return {
    description: `up to ${length} ${elements}${takesColors ? ', or colours' : ''}`,
    parse(text, color) {
      const numbers = split(text, ITEM_SEPARATOR).flatMap((item) => {
        const number = parseQuantity(item, 'number');
        if (number !== undefined || !takesColors) return number ?? NaN;
        return color(item)?.slice(0, size).map(channel) ?? NaN;
      });
      const count = numbers.length / size;
      const isValid = Number.isInteger(count) && count > 0 && count <= length;
      return isValid && !numbers.some(isNaN) ? padWithZeros(numbers, size * length) : undefined;
    },
  };
}

import { at, fromFunction } from '../support/pixels.js';

const clamp = (value) => Math.min(1, Math.max(0, value));
export const luma = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;

/** Applies a function from straight RGBA to straight RGBA. */
export function graded(source, grade) {
  return fromFunction(source.width, source.height, (x, y) => {
    const [r, g, b, a] = at(source, x, y);
    const [red, green, blue, alpha = a] = grade(
      [r / (a || 1), g / (a || 1), b / (a || 1)],
      a,
      x,
      y,
    ).map(clamp);
    return [red * alpha, green * alpha, blue * alpha, alpha];
  });
}

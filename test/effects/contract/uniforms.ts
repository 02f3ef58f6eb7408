import { HEIGHT, WIDTH } from './pictures.js';

/** Every number that an effect hands to its shaders at a time, found without drawing. */
export function uniformsAt(effect, values, milliseconds: number) {
  const numbers: number[] = [];
  const frame = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
  const input = { ...frame, step: 1, key: 0 };
  effect.draw(
    {
      input,
      frame,
      density: 1,
      pixelated: false,
      time: milliseconds / 1000,
      uniforms: {},
      imageSize: () => [16, 4],
      image: () => input,
      reduced: () => input,
      grown: () => frame,
      pass(_, uniforms) {
        numbers.push(
          ...Object.values(uniforms)
            .flat()
            .filter((value) => typeof value === 'number'),
        );
        return input;
      },
    },
    values,
  );
  return numbers;
}

/** Parsed defaults, near enough for {@link uniformsAt}. */
export const defaultsOf = ({ parameters }) =>
  Object.fromEntries(
    parameters.map(({ name, type, default: value, size = 4, colors }) => [
      name,
      ['color', 'vector', 'list'].includes(type)
        ? Array(type === 'list' && colors ? 8 : size).fill(0.5)
        : value,
    ]),
  );

/** For each phase of a moving effect, the millisecond just before it first wraps around. */
export function wraps(effect) {
  const values = defaultsOf(effect);
  const STEP = 64;
  const rows = Array.from({ length: 12_000 }, (_, i) => uniformsAt(effect, values, i * STEP));
  const found = rows[0].flatMap((_, slot) => {
    const change = (i) => Math.abs(rows[i + 1][slot] - rows[i][slot]);
    const index = rows.findIndex(
      (_, i) => i && i < rows.length - 2 && change(i) > 3 * Math.max(change(i - 1), change(i + 1)),
    );
    if (index < 0) return [];
    const fine = Array.from(
      { length: STEP + 1 },
      (_, i) => uniformsAt(effect, values, index * STEP + i)[slot],
    );
    const changes = fine.slice(1).map((value, i) => Math.abs(value - fine[i]));
    return index * STEP + changes.indexOf(Math.max(...changes));
  });
  return [...new Set(found)];
}

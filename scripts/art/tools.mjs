/** A seeded source of numbers from `low` to `high`, so that the art is the same on every run. */
export function seeded(seed) {
  // The "minimal standard" generator of Park and Miller.
  const MODULUS = 2 ** 31 - 1;
  let state = seed;
  return (low = 0, high = 1) => {
    state = (state * 48271) % MODULUS;
    return low + ((high - low) * state) / MODULUS;
  };
}

export const times = (count, make) =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

/** A gradient through evenly spaced colours. */
export function gradient(id, colors, attributes = 'x2="0" y2="1"', kind = 'linear') {
  const stops = colors.map(
    (color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`,
  );
  return `<${kind}Gradient id="${id}" ${attributes}>${stops.join('')}</${kind}Gradient>`;
}

export const radial = (id, colors, attributes = '') => gradient(id, colors, attributes, 'radial');

export function svg(width, height, body) {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>\n`;
  return text
    .replace(/\d*\.\d{3,}/g, (number) => String(+Number(number).toFixed(2)))
    .replace(/\n\s+/g, ' ');
}

/** Roughens a line by moving midpoints. */
export function roughen(points, depth, size, random) {
  if (!depth) return points;
  const finer = points.flatMap((point, index) => {
    const next = points[index + 1];
    return next
      ? [point, point.map((value, axis) => (value + next[axis]) / 2 + random(-size, size))]
      : [point];
  });
  return roughen(finer, depth - 1, size / 1.9, random);
}

import { effect } from '../lib/effect.js';
import glsl from './palette.glsl';

const MAX_COLORS = 32;
const COLORS = { type: 'list', default: '', colors: true, size: MAX_COLORS } as const;

/** A list as long as the shader's array. */
const padded = (list: readonly number[]): number[] =>
  Array.from({ length: 4 * MAX_COLORS }, (_, index) => list[index] ?? 0);

export default effect({
  name: 'palette',
  description: 'Swaps each colour of one list for its partner in another.',
  parameters: {
    from: COLORS,
    to: COLORS,
    // How far each channel may be from a listed colour.
    tolerance: { type: 'number', default: 0.01, min: 0, max: 1 },
  },
  glsl,
  idle: ({ from, to }) => !from.length || !to.length,
  uniforms: ({ from, to }) => ({
    from: padded(from),
    to: padded(to),
    count: Math.min(from.length, to.length) / 4,
  }),
});

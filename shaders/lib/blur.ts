import type { PassOptions, Picture, Stage } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import { padded } from './rect.js';
import glsl from './taps.glsl';

/** The `edge` parameter of every blur: `fade` grows into transparency, `clamp` keeps the box and its edges solid. */
export const EDGE = { type: 'keyword', default: 'fade', options: ['fade', 'clamp'] } as const;

// Nothing fuses onto it, so one program serves every pass at every radius.
const TAPS = shader(glsl, { data: true });

/** Four bilinear reads that weigh 4 × 4 texels by [1, 3, 3, 1] each way. A plain halving aliases on fine stripes. */
const HALVE = [
  [0.75, 0.75, 1],
  [0.75, -0.75, 1],
];

/** The weighted mean of up to 10 pairs of reads, each `[x, y, weight]` in texels to either side. */
function mean(stage: Stage, pairs: number[][], options: PassOptions & { from: Picture }): Picture {
  const { width, height } = stage.frame;
  const { step } = options.from;
  const total = pairs.reduce((sum, pair) => sum + 2 * pair[2], 0);
  return stage.pass(
    TAPS,
    {
      // The shader reads two pairs at the least.
      pairs: [...pairs, [0, 0, 0]]
        .slice(0, 10)
        .flatMap(([x, y, weight]) => [(x * step) / width, (y * step) / height, weight / total]),
      count: pairs.length,
    },
    options,
  );
}

/**
 * A Gaussian blur of `from` with σ = `radius` lengths, at a cost that does not grow with the radius.
 *
 * The result is an ingredient, not an effect's result: it may be reduced, so read it in a pass of your own,
 * as `from` or as a uniform, without `nearest`. It reaches 3σ past `from` and is transparent beyond, so that pass
 * needs `clear`. With `clamp` it reads the nearest edge pixel outside `from`, and is only good within it.
 */
export function gaussian(stage: Stage, from: Picture, radius: number, clamp = false): Picture {
  const sigma = radius * stage.density;
  if (!sigma) return from;
  let step = from.step;
  // The greater the reduction, the more texels σ must span to hide the enlargement: from 1.5 up to 3.
  while (sigma >= 6 * step - 3) {
    step *= 2;
    // The extra texel on each side holds the true edge colour, for `clamp`.
    from = mean(stage, HALVE, { from, rect: padded(from, step, step, step), step, clear: !clamp });
  }
  // Halving and enlarging blur too, so their variance is taken off.
  const variance = (sigma ** 2 - (step > 1 ? (step ** 2 * 5) / 12 - 1 / 6 : 0)) / step ** 2;
  const reach = Math.ceil(3 * Math.sqrt(variance));
  const weight = (offset: number): number =>
    offset > reach ? 0 : Math.exp((-offset * offset) / 2 / variance);
  const across: number[][] = [];
  // One bilinear read weighs two texels. The middle texel is read from both sides.
  for (let i = 0; i <= reach; i += 2) {
    const both = weight(i) / (i ? 1 : 2) + weight(i + 1);
    if (both) across.push([i + weight(i + 1) / both, 0, both]);
  }
  const margin = clamp ? 0 : reach * step;
  from = mean(stage, across, { from, rect: padded(from, margin, 0), step, clear: !clamp });
  return mean(
    stage,
    across.map(([x, y, both]) => [y, x, both]),
    { from, rect: padded(from, 0, margin), step, clear: !clamp },
  );
}

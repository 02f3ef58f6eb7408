import type { PassOptions, Picture, Stage } from '../../chain/picture.js';
import { padded } from './rect.js';
import { shader } from './shader.js';
import glsl from './taps.glsl';

/** The `edge` parameter of every blur: `fade` grows into transparency, `clamp` keeps the box and its edges solid. */
export const EDGE = { type: 'keyword', default: 'fade', options: ['fade', 'clamp'] } as const;

/** A Gaussian is cut off at this many σ. */
export const SIGMAS = 3;

/** The size of the array in taps.glsl. */
export const MAX_PAIRS = 10;

// Nothing fuses onto it, so one program serves every pass at every radius.
const TAPS = shader(glsl, { data: true });

/** Two reads, `x` and `y` texels to either side, and the weight of each: `[x, y, weight]`. */
type Pair = readonly number[];

const NO_PAIR: Pair = [0, 0, 0];

/** Four bilinear reads that weigh 4 × 4 texels by [1, 3, 3, 1] each way. A plain halving aliases on fine stripes. */
const HALVE: Pair[] = [
  [0.75, 0.75, 1],
  [0.75, -0.75, 1],
];

/** The weighted mean of up to {@link MAX_PAIRS} pairs of reads. */
export function weightedMean(
  stage: Stage,
  pairs: readonly Pair[],
  options: PassOptions & { from: Picture },
): Picture {
  const { width, height } = stage.frame;
  const { step } = options.from;
  const total = pairs.reduce((sum, [, , weight]) => sum + 2 * weight, 0);
  // The shader reads two pairs at the least.
  const inUv = [...pairs, NO_PAIR]
    .slice(0, MAX_PAIRS)
    .flatMap(([x, y, weight]) => [(x * step) / width, (y * step) / height, weight / total]);
  return stage.pass(TAPS, { pairs: inUv, count: pairs.length }, options);
}

/** Halves a picture until σ spans only a few of its texels. */
function reduce(stage: Stage, picture: Picture, sigma: number, clear: boolean): Picture {
  let from = picture;
  // The greater the reduction, the more texels σ must span to hide the enlargement: from 1.5 up to 3.
  for (let step = 2 * picture.step; sigma >= 3 * step - 3; step *= 2) {
    // The extra texel on each side holds the true edge colour, for `clamp`.
    from = weightedMean(stage, HALVE, { from, rect: padded(from, step, step, step), step, clear });
  }
  return from;
}

/** The pairs of a Gaussian along x, out to `reach` texels. */
function gaussianPairs(variance: number, reach: number): Pair[] {
  const weightAt = (texel: number): number =>
    texel > reach ? 0 : Math.exp((-texel * texel) / 2 / variance);
  const pairs: Pair[] = [];
  // One bilinear read weighs two texels. The middle texel is read from both sides.
  for (let texel = 0; texel <= reach; texel += 2) {
    const near = texel ? weightAt(texel) : weightAt(0) / 2;
    const far = weightAt(texel + 1);
    if (near + far) pairs.push([texel + far / (near + far), 0, near + far]);
  }
  return pairs;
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
  const clear = !clamp;
  const reduced = reduce(stage, from, sigma, clear);
  const { step } = reduced;

  // Halving and enlarging blur too, so their variance is taken off.
  const resampling = step > 1 ? (step ** 2 * 5) / 12 - 1 / 6 : 0;
  const variance = (sigma ** 2 - resampling) / step ** 2;
  const reach = Math.ceil(SIGMAS * Math.sqrt(variance));
  const across = gaussianPairs(variance, reach);
  const down = across.map(([x, y, weight]) => [y, x, weight]);

  const margin = clamp ? 0 : reach * step;
  const rows = weightedMean(stage, across, {
    from: reduced,
    rect: padded(reduced, margin, 0),
    step,
    clear,
  });
  return weightedMean(stage, down, { from: rows, rect: padded(rows, 0, margin), step, clear });
}

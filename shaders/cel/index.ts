import type { PassOptions, Picture, Stage } from '../../chain/picture.js';
import { MAX_PAIRS, weightedMean } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { padded } from '../lib/rect.js';
import { shader } from '../lib/shader.js';
import boxGlsl from './box.glsl';
import glsl from './cel.glsl';

const SMALL_BOX = shader(boxGlsl, { data: true });
const CEL = shader(glsl, { fade: true });

/** The box is this many times `size` wide. */
const BOX = 5;
/** The most pixels to either side that pairs of reads can weigh one by one. A wider box spreads its reads. */
const MAX_HALF_WIDTH = 2 * (MAX_PAIRS - 1) + 0.5;

interface Read {
  offset: number;
  weight: number;
}

/** The reads to one side of the middle pixel. A pixel counts by how much of it lies within the box. */
function readsOf(width: number): Read[] {
  const spread = Math.max(width / 2 / MAX_HALF_WIDTH, 1);
  const end = Math.min(Math.max(width / 2, 0.51), MAX_HALF_WIDTH) + 0.5;
  const share = (pixel: number): number => Math.max(0, Math.min(end - pixel, 1));
  const reads: Read[] = [];
  // One bilinear read weighs two pixels.
  for (let pixel = 1; pixel < end; pixel += 2) {
    const weight = share(pixel) + share(pixel + 1);
    reads.push({ offset: spread * (pixel + share(pixel + 1) / weight), weight });
  }
  return reads;
}

function meanAlong(
  stage: Stage,
  [x, y]: readonly number[],
  reads: Read[],
  options: PassOptions & { from: Picture },
): Picture {
  if (reads.length > 1) {
    const pairs = reads.map(({ offset, weight }) => [x * offset, y * offset, weight]);
    return weightedMean(stage, [[0, 0, 0.5], ...pairs], options);
  }
  // The usual box needs no loop, which software GL is slow over.
  const [{ offset, weight }] = reads;
  const { width, height } = stage.frame;
  return stage.pass(
    SMALL_BOX,
    { offset: [(x * offset) / width, (y * offset) / height], weight },
    options,
  );
}

export default effect({
  name: 'cel',
  description:
    'Flat bands of colour, with ink on the sharpest edges. For a cleaner cartoon, use toon.',
  parameters: {
    levels: { type: 'number', default: 8, min: 3, max: 16, limits: [1, Infinity] },
    threshold: { type: 'number', default: 0.3, min: 0.03, max: 1, limits: [0, 1] },
    // The step of the box and of the taps. By default the box is one length wide, and blurs nothing.
    size: { type: 'length', default: 0.2, min: 0.1, max: 4, limits: [0, Infinity], named: true },
  },
  draw(stage, { size }) {
    const { input, density, uniforms } = stage;
    const step = size * density;
    const reads = readsOf(BOX * step);
    const margin = Math.ceil(step);
    const across = meanAlong(stage, [1, 0], reads, { from: input, rect: padded(input, margin, 0) });
    const box = meanAlong(stage, [0, 1], reads, { from: across, rect: padded(across, 0, margin) });
    // At a whole step its reads fall on texels, which are quicker to fetch than to filter.
    return stage.pass(CEL, { ...uniforms, box }, { nearest: Number.isInteger(step) });
  },
});

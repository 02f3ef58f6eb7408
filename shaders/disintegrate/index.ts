import type { Stage } from '../../chain/picture.js';
import { aspect, sweep } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import { countParameter, meanSide, particleEffect, travel } from '../lib/particles.js';
import { PIECES } from '../lib/pieces.js';
import departure from './departure.glsl';
import erode from './erode.glsl';
import paint from './paint.glsl';
import place from './place.glsl';

/** How far dust strays from the wind's line, along each axis, as a share of its distance. */
const SWIRL = 0.25;

/** A particle's width in cells, when it leaves. */
const OVERLAP = 1.7;

/** How many times larger it gets, along its flight and across. */
const SPREAD = [3.6, 1.3];

/** The least room between two grains of a particle, in lengths. */
const GAP = 1;

/** Where grains are so small that a cell has more along its side, they lie farther apart. */
const MOST_GRAINS = 15;

interface Grid {
  /** How many cells there are, and how many in a row. */
  count: number;
  columns: number;
  /** The picture's top-left corner, and a cell's width and height. */
  corner: number[];
  cell: number[];
  /** A grain's width, how many lie along a particle's side, and how far apart they start. */
  grain: number;
  grains: number;
  spacing: number;
}

/**
 * The picture is cut into a grid of cells, one for each particle. A particle carries a square of
 * grains, so that dust is as fine on a portrait as on an icon. Sizes are in lengths.
 */
function grid({ input, density, pixelated }: Stage, count: number, size: number): Grid {
  const [width, height] = [input.width / density, input.height / density];
  const grain = Math.max(pixelated ? Math.floor(size) : size, 1 / density);
  const cell = Math.max(Math.sqrt((width * height) / count), grain);
  const columns = Math.min(Math.ceil(width / cell), count);
  const rows = Math.min(Math.ceil(height / cell), Math.floor(count / columns));

  // An odd number along a side puts one grain in the middle.
  const closest = grain + GAP;
  const grains = Math.min(2 * Math.floor((OVERLAP * cell) / closest / 2) + 1, MOST_GRAINS);
  return {
    count: columns * rows,
    columns,
    corner: [input.x / density, input.y / density],
    cell: [width / columns, height / rows],
    grain,
    grains,
    spacing: Math.max((OVERLAP * cell) / grains, closest),
  };
}

/** Slows the progress while the front crosses the middle, so that half the picture is left at 0.5. */
function lingering(progress: number): number {
  return progress * (1 - 1.4 * progress * (1 - progress));
}

export default particleEffect({
  name: 'disintegrate',
  description: 'Crumbles from one side, and its own pixels blow away as dust.',
  parameters: {
    progress: PROGRESS,
    count: countParameter(1500, 2000, 1),
    // Of a grain.
    size: { type: 'length', default: 1.5, min: 0.5, max: 8 },
    distance: { type: 'number', default: 0.75, min: 0, max: 2 },
    angle: { type: 'angle', default: -Math.PI / 6, min: -Math.PI, max: Math.PI },
    seed: SEED,
  },
  place,
  paint,
  ...PIECES,
  backdrop: erode,
  libs: [departure],
  idle: ({ progress }) => progress === 0,
  uniforms({ progress, count, size, angle, amount }, stage) {
    // The side that the wind blows toward goes first: this plane is 0 there, and 1 at the other.
    const { along, ends } = sweep(stage, angle);
    const span = ends[1] - ends[0];
    const [across, down] = aspect(stage).map((sides, axis) => (-sides * along[axis]) / span);
    return {
      ...grid(stage, count, size),
      plane: [across, down, ends[1] / span - (across + down) / 2],
      progress: lingering(progress * amount),
      swirl: SWIRL,
      spread: SPREAD,
    };
  },
  grow({ count, size, distance, angle }, stage) {
    const { grains, spacing } = grid(stage, count, size);
    const flight = distance * meanSide(stage);
    return travel(angle, flight, SWIRL * flight + (Math.hypot(...SPREAD) * grains * spacing) / 2);
  },
});

import type { Stage, Uniforms } from '../../chain/picture.js';
import { corners, side } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import { countParameter, meanSide, particleEffect, POINT } from '../lib/particles.js';
import { PIECES } from '../lib/pieces.js';
import paint from './paint.glsl';
import place from './place.glsl';

/** How far shards are thrown outward, and how far they fall, in distances. */
const THROW = 0.7;
const FALL = 1.2;

/** The farthest that spinning may move any point of a shard, in mean sides. */
const SWING = 0.35;

/** With fewer, the web's outer edge would have to lie far outside the picture. */
const LEAST_SPOKES = 6;

/**
 * Cracks form a web of spokes and rings around the point. Each cell is two shards, but one in the
 * first ring.
 */
function web(stage: Stage, count: number, x: number, y: number): Uniforms {
  const rings = Math.max(1, Math.round(Math.sqrt(count / LEAST_SPOKES)));
  const spokes = Math.max(LEAST_SPOKES, Math.floor(count / (2 * rings - 1)));

  // On a wide frame the web is wide too, so that more of its shards lie in the picture.
  const stretch = Math.sqrt(stage.frame.width / stage.frame.height);
  const farthest = Math.max(
    ...corners(stage, x, y).map(([dx, dy]) => Math.hypot(dx / stretch, dy)),
  );
  const radius = farthest * side(stage);
  // The last ring lies farther out, so that its straight edges clear every corner.
  const rim = 1 / Math.cos((2 * Math.PI) / spokes);
  return { rings, spokes, count: spokes * (2 * rings - 1), radii: [radius * stretch, radius], rim };
}

export default particleEffect({
  name: 'shatter',
  description: 'Cracks from a point into shards that spin, fall and are gone.',
  parameters: {
    progress: PROGRESS,
    count: countParameter(80, 600, LEAST_SPOKES),
    // Of the light on the cracks.
    color: { type: 'color', default: '#ffffffcc' },
    x: POINT,
    y: POINT,
    distance: { type: 'number', default: 0.6, min: 0, max: 2 },
    seed: SEED,
  },
  place,
  paint,
  ...PIECES,
  backdrop: null,
  idle: ({ progress }) => progress === 0,
  uniforms: ({ progress, count, x, y, distance, amount }, stage) => ({
    ...web(stage, count, x, y),
    progress: progress * amount,
    throw: THROW * distance * meanSide(stage),
    fall: FALL * distance * meanSide(stage),
    swing: SWING * meanSide(stage),
  }),
  grow({ distance }, stage) {
    const around = (THROW * distance + SWING) * meanSide(stage);
    return [around, around, around + FALL * distance * meanSide(stage), around];
  },
});

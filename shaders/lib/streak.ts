import type { Picture, Rect, Stage } from '../../chain/picture.js';
import { around, cornersOf, padded, type Point } from './rect.js';
import { shader } from './shader.js';
import glsl from './streak.glsl';

const STREAK = shader(glsl);
const COPIES = [0, 1, 2, 3];
/** Two passes at the least, so that a growing value needs no new program. */
const MIN_PASSES = 2;
const MAX_PASSES = 6;
/** A curved path is measured in this many pieces. */
const PATH_PIECES = 32;

/** A steady movement of the picture, in all. */
export interface Movement {
  /** The point that it turns and grows about, in uv. */
  x?: number;
  y?: number;
  /** Radians. */
  spin?: number;
  /** The logarithm of how many times larger it grows. */
  zoom?: number;
  /** Lengths. */
  shift?: readonly [number, number];
  /** It starts from where the picture is and dims by e to this power. Otherwise it is even, and centred there. */
  decay?: number;
}

const STILL: Required<Movement> = { x: 0, y: 0, spin: 0, zoom: 0, shift: [0, 0], decay: 0 };

/** Where the picture is after a share of the movement: a complex factor about the centre, and a shift in lengths. */
function poseAt({ spin, zoom, shift }: Required<Movement>, share: number): number[] {
  const scale = Math.exp(zoom * share);
  const angle = spin * share;
  return [scale * Math.cos(angle), scale * Math.sin(angle), shift[0] * share, shift[1] * share];
}

/** A picture's corners, in drawn pixels from the centre of the movement. */
function armsOf({ frame }: Stage, picture: Rect, { x, y }: Required<Movement>): Point[] {
  return cornersOf(picture).map(([left, top]) => [left - x * frame.width, top - y * frame.height]);
}

/** All that a picture passes over in a share of the movement. */
function swept(stage: Stage, picture: Rect, movement: Required<Movement>, share: number): Rect {
  const { frame, density } = stage;
  const start = movement.decay ? 0 : -0.5;
  const arms = armsOf(stage, picture, movement);
  const points = cornersOf(picture);
  for (let piece = 0; piece <= PATH_PIECES; piece++) {
    const [real, imaginary, across, down] = poseAt(movement, (start + piece / PATH_PIECES) * share);
    for (const [x, y] of arms) {
      points.push([
        movement.x * frame.width + x * real - y * imaginary + across * density,
        movement.y * frame.height + x * imaginary + y * real + down * density,
      ]);
    }
  }
  return padded(around(points), 1);
}

/** The longest way that any pixel of a picture goes, in drawn pixels. */
function longestPath(stage: Stage, picture: Rect, movement: Required<Movement>): number {
  const { shift, spin, zoom } = movement;
  const arm = Math.max(...armsOf(stage, picture, movement).map((corner) => Math.hypot(...corner)));
  return Math.hypot(...shift) * stage.density + Math.hypot(spin, zoom) * arm;
}

/**
 * A long exposure of a moving picture. Each pass lays four copies of the last between each other, so n passes give 4ⁿ
 * copies for 4n reads, and there are passes enough to put them a pixel apart. With `clamp` it does not grow.
 */
export function streak(stage: Stage, picture: Picture, given: Movement, clamp = false): Picture {
  const movement = { ...STILL, ...given };
  const { x, y, decay } = movement;
  const longest = longestPath(stage, picture, movement);
  if (!longest) return picture;

  const passes = Math.min(Math.max(MIN_PASSES, Math.ceil(Math.log2(longest) / 2)), MAX_PASSES);
  let from = picture;
  for (let share = 4 ** (1 - passes); share <= 1; share *= 4) {
    const times = COPIES.map((copy) => ((decay ? copy : copy - 1.5) * share) / 4);
    const weights = times.map((time) => Math.exp(-time * decay));
    const total = weights.reduce((sum, weight) => sum + weight);
    from = stage.pass(
      STREAK,
      {
        center: [x, y],
        copies: times.flatMap((time) => poseAt(movement, -time)),
        weights: weights.map((weight) => weight / total),
      },
      { from, rect: clamp ? picture : swept(stage, picture, movement, share), clear: !clamp },
    );
  }
  return from;
}

import type { Picture, Rect, Stage } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import { padded } from './rect.js';
import glsl from './streak.glsl';

const STREAK = shader(glsl);
const COPIES = [0, 1, 2, 3];
const MAX_PASSES = 6;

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

/**
 * A long exposure of a moving picture. Each pass lays four copies of the last between each other, so n passes give 4ⁿ
 * copies for 4n reads, and there are passes enough to put them a pixel apart. With `clamp` it does not grow.
 */
export function streak(stage: Stage, from: Picture, movement: Movement, clamp?: boolean): Picture {
  const { x = 0, y = 0, spin = 0, zoom = 0, shift: [dx, dy] = [0, 0], decay } = movement;
  const { frame, density } = stage;
  const source = from;
  const [cx, cy] = [x * frame.width, y * frame.height];
  const corners = COPIES.map((i) => [
    from.x + (i & 1) * from.width - cx,
    from.y + (i >> 1) * from.height - cy,
  ]);
  const moved = (t: number): number[] => [
    Math.exp(zoom * t) * Math.cos(spin * t),
    Math.exp(zoom * t) * Math.sin(spin * t),
    dx * t,
    dy * t,
  ];
  const start = decay ? 0 : -0.5;

  /** Where the source gets to in a share of the movement. */
  function swept(share: number): Rect {
    let [left, top, right, bottom] = [
      source.x,
      source.y,
      source.x + source.width,
      source.y + source.height,
    ];
    for (let i = 0; i <= 32; i++) {
      const [re, im, across, down] = moved((start + i / 32) * share);
      for (const [u, v] of corners) {
        const [px, py] = [
          cx + u * re - v * im + across * density,
          cy + u * im + v * re + down * density,
        ];
        [left, top, right, bottom] = [
          Math.min(left, px),
          Math.min(top, py),
          Math.max(right, px),
          Math.max(bottom, py),
        ];
      }
    }
    return padded({ x: left, y: top, width: right - left, height: bottom - top }, 1);
  }

  const longest =
    Math.hypot(dx, dy) * density +
    Math.hypot(spin, zoom) * Math.max(...corners.map(([u, v]) => Math.hypot(u, v)));
  if (!longest) return from;
  // Two passes at the least, so that a growing value needs no new program.
  const passes = Math.min(Math.max(2, Math.ceil(Math.log2(longest) / 2)), MAX_PASSES);
  for (let share = 4 ** (1 - passes); share <= 1; share *= 4) {
    const times = COPIES.map((i) => ((decay ? i : i - 1.5) * share) / 4);
    const weights = times.map((t) => Math.exp(-t * (decay ?? 0)));
    const total = weights.reduce((sum, weight) => sum + weight);
    from = stage.pass(
      STREAK,
      {
        center: [x, y],
        copies: times.flatMap((t) => moved(-t)),
        weights: weights.map((weight) => weight / total),
      },
      { from, rect: clamp ? source : swept(share), clear: !clamp },
    );
  }
  return from;
}

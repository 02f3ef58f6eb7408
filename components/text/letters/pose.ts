import type { Point, Rect } from '../../../chain/picture.js';
import type { Matrix } from '../../../sources/layer.js';

/** How one letter differs from its place in the text. Motions and arrivals add to it in turn. */
export class Pose {
  /** In em. */
  x = 0;
  y = 0;
  /** Clockwise, in radians. */
  angle = 0;
  scaleX = 1;
  scaleY = 1;
  opacity = 1;
  /** In turns. `tint` is how much of that colour the letter takes, from 0 to 1. */
  hue = 0;
  tint = 0;
}

/** The most that a pose ever moves a point of a letter. It sizes the picture's overhang. */
export interface Reach {
  /** In em. */
  shift?: number;
  /** As a share of the point's distance from the pivot. */
  spread?: number;
}

/** What a letter's pose is measured by, in pixels of the picture. */
export interface Anchor {
  pivot: Point;
  em: number;
}

export function matrixOf(pose: Pose, { pivot: [x, y], em }: Anchor, { snap = false }): Matrix {
  const [cos, sin] = [Math.cos(pose.angle), Math.sin(pose.angle)];
  const [a, b] = [cos * pose.scaleX, sin * pose.scaleX];
  const [c, d] = [-sin * pose.scaleY, cos * pose.scaleY];
  const right = snap ? Math.round(pose.x * em) : pose.x * em;
  const down = snap ? Math.round(pose.y * em) : pose.y * em;
  return [a, b, c, d, x + right - a * x - c * y, y + down - b * x - d * y];
}

/** How many pixels past its `bounds` a part of a letter can get. */
export function marginOf(reaches: readonly Reach[], { pivot, em }: Anchor, bounds: Rect): number {
  const across = Math.max(pivot[0] - bounds.x, bounds.x + bounds.width - pivot[0]);
  const down = Math.max(pivot[1] - bounds.y, bounds.y + bounds.height - pivot[1]);
  const shift = reaches.reduce((sum, { shift = 0 }) => sum + shift, 0);
  const growth = reaches.reduce((product, { spread = 0 }) => product * (1 + spread), 1);
  return shift * em + (growth - 1) * Math.hypot(across, down);
}

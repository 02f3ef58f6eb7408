import type { Stage } from '../../chain/picture.js';
import { cornersOf } from './rect.js';

/** A place on the frame: `x` or `y`. */
export const CENTER = { type: 'number', default: 0.5, min: 0, max: 1, open: true } as const;

/** The frame's shorter side, in lengths. Sizes that are shares of it suit an icon and a portrait alike. */
export function side({ frame, density }: Stage): number {
  return Math.min(frame.width, frame.height) / density;
}

/** The frame's size in shorter sides: `uv` times this is a plane where circles are round. */
export function aspect(stage: Stage): [number, number] {
  const unit = side(stage) * stage.density;
  return [stage.frame.width / unit, stage.frame.height / unit];
}

/** The corners of the picture so far, overhang included, from the point (x, y), in shorter sides. */
export function corners(stage: Stage, x = 0.5, y = 0.5): number[][] {
  const { input, frame } = stage;
  const unit = side(stage) * stage.density;
  return cornersOf(input).map(([left, top]) => [
    (left - x * frame.width) / unit,
    (top - y * frame.height) / unit,
  ]);
}

/** The distance from the point (x, y) to the farthest corner, in shorter sides. */
export function farthest(stage: Stage, x?: number, y?: number): number {
  return Math.max(...corners(stage, x, y).map((corner) => Math.hypot(...corner)));
}

/** A unit vector for an angle, clockwise from the right, and how far the picture reaches along it from the frame's centre. */
export function sweep(stage: Stage, angle: number): { along: number[]; ends: number[] } {
  const along = direction(angle);
  const places = corners(stage).map(([x, y]) => x * along[0] + y * along[1]);
  return { along, ends: [Math.min(...places), Math.max(...places)] };
}

/** How far a disc sticks out past the top, right, bottom and left, in lengths. It can move art no farther than that. */
export function overhang(
  stage: Stage,
  x: number,
  y: number,
  radius: number,
): [number, number, number, number] {
  const [[left, top], , , [right, bottom]] = corners(stage, x, y);
  // A disc far from the picture touches little of it, and must not make the canvas huge.
  const past = (inside: number): number => side(stage) * Math.min(Math.max(radius - inside, 0), 2);
  return [past(-top), past(right), past(bottom), past(-left)];
}

/** The left, top, right and bottom of the picture so far, in uv. */
export function bounds({ input, frame }: Stage): number[] {
  return [
    input.x / frame.width,
    input.y / frame.height,
    (input.x + input.width) / frame.width,
    (input.y + input.height) / frame.height,
  ];
}

/** The unit vector for an angle, clockwise from the right. */
export function direction(angle: number): [x: number, y: number] {
  return [Math.cos(angle), Math.sin(angle)];
}

import type { Rect } from '../../chain/picture.js';
import type { Matrix } from '../../sources/layer.js';

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** Differences below this are a float's error. */
const EPSILON = 1e-4;

/** The matrix that applies `inner`, and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = outer;
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    a * inner[4] + c * inner[5] + e,
    b * inner[4] + d * inner[5] + f,
  ];
}

const determinant = ([a, b, c, d]: Matrix): number => a * d - b * c;

export function invert(matrix: Matrix): Matrix {
  const [a, b, c, d, e, f] = matrix;
  const k = 1 / determinant(matrix);
  return [d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k];
}

/** It takes everything to a line or a point. */
export function isFlat(matrix: Matrix): boolean {
  return Math.abs(determinant(matrix)) < EPSILON ** 2;
}

export function isIdentity(matrix: Matrix): boolean {
  return matrix.every((value, index) => Math.abs(value - IDENTITY[index]) < EPSILON);
}

/** How much it stretches the axis that it stretches most. */
export function scaleOf([a, b, c, d]: Matrix): number {
  return Math.max(Math.hypot(a, b), Math.hypot(c, d));
}

/** The whole pixels that a rectangle touches once it is transformed. */
export function boundsOf({ x, y, width, height }: Rect, [a, b, c, d, e, f]: Matrix): Rect {
  const centerX = a * (x + width / 2) + c * (y + height / 2) + e;
  const centerY = b * (x + width / 2) + d * (y + height / 2) + f;
  const reachX = (Math.abs(a) * width + Math.abs(c) * height) / 2 - EPSILON;
  const reachY = (Math.abs(b) * width + Math.abs(d) * height) / 2 - EPSILON;
  const left = Math.floor(centerX - reachX);
  const top = Math.floor(centerY - reachY);
  const right = Math.ceil(centerX + reachX);
  const bottom = Math.ceil(centerY + reachY);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

export function intersection(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

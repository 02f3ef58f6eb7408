import { type Drawing, type Given, scaleAndMove } from '../uniforms/givens.js';

export const reciprocals = (sides: number[]): number[] => sides.map((side) => 1 / side);

export function matrix(read: (drawing: Drawing) => number[]): Given {
  return { type: 'mat4', read };
}

/** The projection of a picture of this size, whose top left is at the origin. */
export function fromTopLeft([width, height]: number[]): number[] {
  return scaleAndMove([2 / width, -2 / height, 0], [-1, 1]);
}

/** Lengths per pixel of the image, across and down. */
export function zoomOf({ size, texels }: Drawing): number[] {
  return texels.map((count, axis) => size[axis] / count);
}

// The art's texels may end between drawn pixels, but a target cannot. Filling it would shift the
// picture by a part of a pixel, so the quad is moved to its exact place after the vertex shader.
import { type Given, scaleAndMove } from '../uniforms/givens.js';
import type { StageCode } from './program.js';

/** The uniform `fxFit`. The quad is drawn y up. */
export const FIT: Given = {
  type: 'mat4',
  read({ place, rect }) {
    const right = (2 * (place.x - rect.x) + place.width - rect.width) / rect.width;
    const down = (2 * (place.y - rect.y) + place.height - rect.height) / rect.height;
    return scaleAndMove([place.width / rect.width, place.height / rect.height], [right, -down]);
  },
  always: true,
};

export function fitted(vertex: StageCode): StageCode {
  const placing = vertex.after!.replace('void main(', 'void fxPlace(');
  return {
    ...vertex,
    after: `${placing}\nvoid main() { fxPlace(); gl_Position = fxFit * gl_Position; }`,
  };
}

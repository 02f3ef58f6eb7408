import type { Picture, Shader, Stage } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import contour from './contour.glsl';
import { COPY } from './copy.js';
import flood from './flood.glsl';
import pack from './pack.glsl';
import { padded } from './rect.js';
import soften from './soften.glsl';

const [CONTOUR, FLOOD, SOFTEN] = [contour, flood, soften].map((glsl) =>
  shader(glsl, { libs: [pack], data: true }),
);

/** The alpha at which the shape begins. */
export const THRESHOLD = { type: 'number', default: 0.5, min: 0, max: 1, named: true } as const;

/** A shader that reads a field: `fxDistance(u_field_at(uv)) * u_reach` is in lengths, and negative inside the shape. */
export function fieldShader(glsl: string): Shader {
  return shader(glsl, { libs: [pack] });
}

/**
 * The signed distance to the input's contour, good for `needed` lengths either way, as uniforms for a {@link fieldShader}.
 * The field is kept, and its reach is a power of two, so `needed` can move without rebuilding it.
 * A `soft` field has no creases, and holds its gradient in green and alpha.
 */
export function distanceField(
  stage: Stage,
  needed: number,
  threshold: number,
  soft?: boolean,
): { field: Picture; reach: number } {
  const { input, frame, density } = stage;
  const reach = 2 ** Math.ceil(Math.log2(needed * density * (soft ? 1.4 : 1) + 2));
  const rect = padded(input, reach);
  const shared = {
    frame: [frame.width, frame.height],
    box: [rect.x, rect.y, rect.width, rect.height],
    // Halfway between two bytes, so that no pixel lies on the contour.
    threshold: (Math.min(Math.floor(threshold * 255), 254) + 0.5) / 255,
  };
  const shape = stage.pass(COPY, {});
  let field = stage.pass(CONTOUR, shared, {
    from: shape,
    rect: padded(input, 1),
    clear: true,
    nearest: true,
  });
  const round = (jump: number, step: number, margin: number, last?: boolean): void => {
    field = stage.pass(
      FLOOD,
      { ...shared, jump, shape, reach: last ? reach : 0 },
      {
        from: field,
        rect: padded(input, margin, margin, step),
        step,
        clear: true,
        nearest: true,
        keep: last && !soft,
      },
    );
  };
  // Far from the contour a neighbour's point is as good as one's own, so a long reach floods a coarser grid.
  let step = 1;
  for (; step * 128 < reach; step *= 2) round(step, 2 * step, 2 * step);
  // Points have come no farther than the jumps so far.
  for (let jump = reach / 2; jump >= Math.max(step, 2); jump /= 2)
    round(jump, step, reach - jump + step);
  round(step, 1, reach, true);
  if (soft)
    field = stage.pass(SOFTEN, { ...shared, reach }, { from: field, nearest: true, keep: true });
  return { field, reach: reach / density };
}

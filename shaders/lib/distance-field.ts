import type { PassOptions, Picture, Shader, Stage } from '../../chain/picture.js';
import contourGlsl from './contour.glsl';
import { COPY } from './copy.js';
import floodGlsl from './flood.glsl';
import pack from './pack.glsl';
import { padded } from './rect.js';
import { shader } from './shader.js';
import { contourLevel } from './shape.js';
import softenGlsl from './soften.glsl';

const CONTOUR = shader(contourGlsl, { libs: [pack], data: true });
const FLOOD = shader(floodGlsl, { libs: [pack], data: true });
const SOFTEN = shader(softenGlsl, { libs: [pack], data: true });

/** The most texels that a flood crosses. Far from the contour, a neighbour's point is as good as one's own. */
const FLOOD_TEXELS = 128;
/** The same for a `coarse` field. */
const COARSE_TEXELS = 32;
/** Softening reads this many times farther out than the distance that it softens. */
const SOFTENING_REACH = 1.4;

export interface FieldOptions {
  /** The alpha at which the shape begins. */
  threshold: number;
  /** It has no creases, and holds its gradient: see `fxGradient`. */
  soft?: boolean;
  /** A long reach gives a reduced picture, to be read without `nearest`. For looks with no fine detail. */
  coarse?: boolean;
}

/** The uniforms of a {@link fieldShader}. */
export interface Field {
  field: Picture;
  /** In lengths. */
  reach: number;
}

/** A shader that reads a field: `fxDistance(u_field_at(uv)) * u_reach` is in lengths, and negative inside the shape. */
export function fieldShader(glsl: string, libs: readonly string[] = []): Shader {
  return shader(glsl, { libs: [pack, ...libs] });
}

/**
 * The signed distance to the input's contour, good for `needed` lengths either way, by jump flooding.
 * The field is kept, and its reach is a power of two, so `needed` can move without rebuilding it.
 */
export function distanceField(
  stage: Stage,
  needed: number,
  { threshold, soft = false, coarse = false }: FieldOptions,
): Field {
  const { input, frame, density } = stage;
  const reach = 2 ** Math.ceil(Math.log2(needed * density * (soft ? SOFTENING_REACH : 1) + 2));
  const floodStep = Math.max(1, reach / (coarse ? COARSE_TEXELS : FLOOD_TEXELS));
  const fieldStep = coarse ? floodStep : 1;
  const box = padded(input, reach);
  const shared = {
    frame: [frame.width, frame.height],
    box: [box.x, box.y, box.width, box.height],
    threshold: contourLevel(threshold),
  };
  const grid = (margin: number, step: number): PassOptions => ({
    rect: padded(input, margin, margin, step),
    step,
    clear: true,
    nearest: true,
  });

  const pixels = input.aligned ? input : stage.pass(COPY, {});
  const shape =
    fieldStep === 1 ? pixels : stage.pass(COPY, {}, { ...grid(0, fieldStep), nearest: false });
  const flood = (from: Picture, jump: number, options: PassOptions, distanceReach = 0): Picture =>
    stage.pass(FLOOD, { ...shared, jump, shape, reach: distanceReach }, { ...options, from });

  let points = stage.pass(CONTOUR, shared, { ...grid(1, 1), from: pixels });
  for (let step = 2; step <= floodStep; step *= 2) {
    points = flood(points, step / 2, grid(step, step));
  }
  for (let jump = reach / 2; jump >= Math.max(floodStep, 2 * fieldStep); jump /= 2) {
    // Points have come no farther than the jumps so far.
    points = flood(points, jump, grid(reach - jump + floodStep, floodStep));
  }
  let field = flood(points, floodStep, { ...grid(reach, fieldStep), keep: !soft }, reach);
  if (soft) {
    field = stage.pass(
      SOFTEN,
      { ...shared, reach, step: fieldStep },
      { from: field, step: fieldStep, nearest: true, keep: true },
    );
  }
  return { field, reach: reach / density };
}

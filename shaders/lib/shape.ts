import type { Picture, Stage } from '../../chain/picture.js';
import behindPass from './behind.glsl';
import coverPass from './cover-pass.glsl';
import coverLib from './cover.glsl';
import { shader } from './shader.js';

const COVER = shader(coverPass, { libs: [coverLib], data: true });
const BEHIND = shader(behindPass);

/** The `threshold` parameter: the alpha at which the shape begins. */
export const THRESHOLD = { type: 'number', default: 0.5, min: 0, max: 1, named: true } as const;

/** A threshold moved to halfway between two bytes, so that no pixel lies on the contour. */
export function contourLevel(threshold: number): number {
  return (Math.min(Math.floor(threshold * 255), 254) + 0.5) / 255;
}

/** In alpha, how much the input hides of what is painted behind its shape: see cover.glsl. Read it with `clear`. */
export function cover(stage: Stage, threshold: number = THRESHOLD.default): Picture {
  return stage.pass(
    COVER,
    { threshold: contourLevel(threshold) },
    { clear: true, nearest: stage.input.aligned, keep: true },
  );
}

/** The input with a layer behind its shape. The layer must be at least as large. */
export function paintBehind(stage: Stage, layer: Picture, opacity = 1): Picture {
  return stage.pass(BEHIND, { layer, opacity, cover: cover(stage) }, { rect: layer, clear: true });
}

/** The `angle` parameter of a relief: where its light comes from, clockwise from the right. */
export const LIGHT_ANGLE = {
  type: 'angle',
  default: -0.7 * Math.PI,
  min: -Math.PI,
  max: Math.PI,
} as const;

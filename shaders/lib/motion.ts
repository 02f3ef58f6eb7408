import type { Stage } from '../../chain/picture.js';

export const TURN = 2 * Math.PI;

/** The distance after which `fxNoise` and `fxFbm` repeat. */
export const NOISE_PERIOD = 256;

/** A multiple of the effect's own pace. It runs backward below 0. */
export const SPEED = { type: 'number', default: 1, min: -4, max: 4, open: true } as const;

export const SEED = {
  type: 'number',
  default: 0,
  min: 0,
  max: 100,
  open: true,
  integer: true,
} as const;

export const PROGRESS = { type: 'number', default: 0.5, min: 0, max: 1 } as const;

/**
 * How far a motion of `rate` a second has gone, from 0 to `period`. Wrapped here in doubles, it is as fine after a day as
 * at the start. At rate 0 the clock is not read, so the element rests.
 */
export function phase(stage: Stage, rate: number, period = 1): number {
  if (!rate) return 0;
  const gone = stage.time * rate;
  return gone - period * Math.floor(gone / period);
}

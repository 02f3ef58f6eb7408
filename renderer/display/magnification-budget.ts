import type { Scene } from '../../sources/scene.js';
import type { Gpu } from '../gl/gpu.js';
import type { Surface } from './surface.js';

/** The frames of magnified pictures near the viewport may take this share of the memory budget. */
const BUDGET_SHARE = 1 / 2;
const BYTES_PER_PIXEL = 4;

/** The largest power of two at which to cap areas so that their sum is within `total`. */
function capFor(areas: readonly number[], total: number): number {
  const sumUnder = (cap: number): number =>
    areas.reduce((sum, area) => sum + Math.min(area, cap), 0);
  if (sumUnder(Infinity) <= total) return Infinity;
  let cap = 2 ** Math.floor(Math.log2(total));
  while (sumUnder(cap) > total) cap /= 2;
  return cap;
}

/**
 * Shares memory among the pictures that a zoom or a transform enlarges. Layout bounds how many
 * unscaled pixels are near the viewport, but nothing bounds a scale. The largest pictures lose
 * sharpness first.
 */
export class MagnificationBudget {
  readonly #gpu: Gpu;
  /** The pixels that each magnified surface would need to be sharp. */
  readonly #areas = new Map<Surface, number>();
  /** The budget that the cap was found for, or 0 once an area has changed. */
  #settledFor = 0;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  request(surface: Surface, { box, pixelated }: Scene): void {
    const { pixels, magnification = 1 } = box;
    if (pixelated || magnification <= 1) return this.release(surface);
    const area = pixels[0] * pixels[1];
    if (area !== this.#areas.get(surface)) this.#settledFor = 0;
    this.#areas.set(surface, area);
  }

  release(surface: Surface): void {
    if (this.#areas.delete(surface)) this.#settledFor = 0;
  }

  /** Updates the planner's cap, and invalidates the surfaces whose resolution changes with it. */
  settle(): void {
    const gpu = this.#gpu;
    const { memoryBudget } = gpu.settings;
    if (this.#settledFor === memoryBudget) return;
    this.#settledFor = memoryBudget;
    const old = gpu.maxMagnifiedArea;
    const cap = capFor([...this.#areas.values()], (memoryBudget * BUDGET_SHARE) / BYTES_PER_PIXEL);
    if (cap === old) return;
    gpu.maxMagnifiedArea = cap;
    for (const [{ client }, area] of this.#areas) {
      if (area > Math.min(cap, old)) client.invalidate();
    }
  }
}

// `within`: applies steps where their masks are bright. No effect knows of it, but particles.
import type { Mask, Step } from '../../../chain/effect.js';
import type { Masking } from '../../../sources/scene.js';
import type { ChainStage } from '../stage.js';
import { maskPicture, overlapOf } from './mask-picture.js';
import { mixByMask } from './mix.js';

/** Neighbours with the same mask at this depth, which are mixed in as one. Particles stand alone. */
function runsOf(steps: readonly Step[], depth: number): Step[][] {
  const sharedMask = ({ effect, masks }: Step): Mask | undefined =>
    effect.particles ? undefined : masks?.[depth];

  const runs: Step[][] = [];
  for (const step of steps) {
    const mask = sharedMask(step);
    const run = runs.at(-1);
    if (mask && run && sharedMask(run[0]) === mask) run.push(step);
    else runs.push([step]);
  }
  return runs;
}

function drawParticles(stage: ChainStage, step: Step): void {
  stage.within = overlapOf(stage, step.masks!);
  stage.draw(step);
  stage.within = undefined;
}

/** `depth` counts the masks that the caller applies. */
function drawSteps(stage: ChainStage, steps: readonly Step[], depth: number): void {
  for (const run of runsOf(steps, depth)) {
    const [first] = run;
    const mask = first.masks?.[depth];
    if (!mask) {
      stage.draw(first);
    } else if (first.effect.particles) {
      drawParticles(stage, first);
    } else {
      const before = stage.input;
      drawSteps(stage, run, depth + 1);
      if (stage.input !== before) stage.input = mixByMask(stage, before, maskPicture(stage, mask));
    }
  }
}

export const masking: Masking = {
  draw(stage: ChainStage, steps) {
    const hasItsMasks = ({ masks = [] }: Step): boolean =>
      masks.every(({ url }) => stage.scene.images.get(url));
    const drawn = steps.filter((step) => step.values.amount && hasItsMasks(step));
    drawSteps(stage, drawn, 0);
  },
};

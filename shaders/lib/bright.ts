import type { Picture, Stage } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import glsl from './bright.glsl';

const BRIGHT = shader(glsl);

/** The input, faded out softly where its brightest channel is below `threshold`. */
export function bright(stage: Stage, threshold: number): Picture {
  // The knee closes toward threshold 0, where everything passes.
  const knee = Math.min(threshold, 0.1);
  return threshold
    ? stage.pass(BRIGHT, { knee: [threshold - knee, threshold + knee] })
    : stage.input;
}

import type { Picture, Stage } from '../../chain/picture.js';
import { shader } from './shader.js';
import glsl from './bright.glsl';

const BRIGHT = shader(glsl);

/** The input, faded out softly where its brightest channel is below `threshold`. */
export function bright(stage: Stage, threshold: number): Picture {
  if (!threshold) return stage.input;
  // The knee closes toward threshold 0, where everything passes.
  const knee = Math.min(threshold, 0.1);
  return stage.pass(BRIGHT, { knee: [threshold - knee, threshold + knee] });
}

// A mask on particles that are pieces of the picture: its bright part breaks away, and the rest stays.
import type { Picture, Stage } from '../../chain/picture.js';
import { bounds } from './frame.js';
import pieceGlsl from './piece.glsl';
import remainderGlsl from './remainder.glsl';
import { shader } from './shader.js';

const PIECE = shader(pieceGlsl);
const REMAINDER = shader(remainderGlsl);

/** Options of `particleEffect`. */
export const PIECES = {
  from(stage: Stage): Picture {
    const { within } = stage;
    return within ? stage.pass(PIECE, { within }, { keep: true }) : stage.input;
  },
  finish(stage: Stage, drawn: Picture): Picture {
    const { within, input } = stage;
    if (!within) return drawn;
    return stage.pass(
      REMAINDER,
      { within, picture: input, bounds: bounds(stage) },
      { from: drawn },
    );
  },
};

// Mixes what steps have drawn with the picture before them, by a mask.
import type { Picture } from '../../../chain/picture.js';
import { shader } from '../../../chain/shader.js';
import { COPY, type Link, type Node, ownPass, sameRect } from '../graph.js';
import { union } from '../layers-geometry.js';
import type { ChainStage } from '../stage.js';
import mixPictureGlsl from './mix-picture.glsl';
import mixSavedGlsl from './mix-saved.glsl';
import saveGlsl from './save.glsl';
import saved from './saved.glsl';
import weight from './weight.glsl';

const SAVE = shader(saveGlsl, { libs: [saved] });
const MIX_SAVED = shader(mixSavedGlsl, { libs: [saved, weight] });
const MIX_PICTURE = shader(mixPictureGlsl, { libs: [weight] });

/** The shaders that lead from `before` to the stage's input, where they are colour shaders in one pass. */
function colorLinksSince({ input, layout }: ChainStage, before: Node): readonly Link[] | undefined {
  const pass = ownPass(input, layout);
  if (!pass || !sameRect(input, before)) return undefined;
  const head = ownPass(before, layout)?.links ?? [];
  const isFusedOnto = head.length > 0 && head.every((link, i) => link === pass.links[i]);
  if (!isFusedOnto && pass.from !== before) return undefined;

  const links = pass.links.slice(isFusedOnto ? head.length : 0);
  // A program has one saved colour, so masks do not nest in it.
  return links.every((link) => link.shader.kind === 'color' && link.shader !== SAVE)
    ? links
    : undefined;
}

/** Runs colour shaders between two more, which save each pixel and mix it back in, all in one pass. */
function mixInOnePass(stage: ChainStage, before: Node, mask: Picture): Node | undefined {
  const links = colorLinksSince(stage, before);
  if (!links) return undefined;
  let from = stage.pass(SAVE, {}, { from: before });
  for (const { shader: code, uniforms, clear, nearest } of links) {
    from = stage.pass(code, uniforms, { from, clear, nearest });
  }
  // Fetching a texel is quicker than filtering.
  const mixed = stage.pass(MIX_SAVED, { mask }, { from, nearest: mask.aligned }) as Node;
  // The graph splits a program that does not build, such as one with too many pictures.
  const isWhole = ownPass(mixed, stage.layout)!.links.at(-links.length - 2)?.shader === SAVE;
  return isWhole ? mixed : undefined;
}

function mixPictures(stage: ChainStage, before: Node, mask: Picture): Node {
  const { input, frame } = stage;
  const rect = union(input, before);
  const from = sameRect(rect, input) ? input : stage.pass(COPY, {}, { rect, clear: true });
  const bounds = [
    before.x / frame.width,
    before.y / frame.height,
    (before.x + before.width) / frame.width,
    (before.y + before.height) / frame.height,
  ];
  return stage.pass(MIX_PICTURE, { before, bounds, mask }, { from }) as Node;
}

/** The stage's input where the mask is bright, and `before` where it is dark. */
export function mixByMask(stage: ChainStage, before: Node, mask: Picture): Node {
  return mixInOnePass(stage, before, mask) ?? mixPictures(stage, before, mask);
}

// `icons`: a picture that is repeated along an axis.
import type { Picture } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import { context2d, paintUpright } from '../../sources/paint.js';
import type { MixStage, PaintOptions, Pixels, Size } from '../../sources/scene.js';
import iconsGlsl from './icons.glsl';

const REPEAT = shader(iconsGlsl);

/** How many copies lie across and down. One of the two is 1. */
export type Copies = Size;

function paintCopies(
  icon: Pixels,
  [across, down]: Copies,
  options: PaintOptions,
): HTMLCanvasElement {
  const [width, height] = [options.width / across, options.height / down];
  const cell = { width: Math.round(width) || 1, height: Math.round(height) || 1 };
  const picture = paintUpright(icon, cell.width, cell.height, options);
  const context = context2d(options.width, options.height);
  for (let i = 0; i < across * down; i++) {
    context.drawImage(picture, Math.round((i % across) * width), Math.round((i % down) * height));
  }
  return context.canvas;
}

/** The artwork in the first cell of a frame that has room for all copies. A 2D canvas gets them all. */
export function withRoomForCopies(icon: Pixels, copies: Copies): Pixels {
  const { bitmap, frame, scale } = icon;
  const [fullWidth, fullHeight] = [frame.fullWidth * copies[0], frame.fullHeight * copies[1]];
  return {
    bitmap,
    scale,
    frame: { ...frame, fullWidth, fullHeight },
    paint: (options) => paintCopies(icon, copies, options),
  };
}

/** Fills the other cells from the first. */
export function repeated(stage: MixStage, [across, down]: Copies): Picture {
  return stage.pass(REPEAT, { count: across * down, axis: across > 1 ? [1, 0] : [0, 1] });
}

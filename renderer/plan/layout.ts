import type { Rect } from '../../chain/picture.js';
import type { Scene } from './scene.js';

/** The grid of drawn pixels, and where it lies in the element's box. */
export interface Layout {
  /** The part of the picture that is inside the box. Effects take it as the frame. */
  frame: Rect;
  /** The whole picture: larger than `frame` where `object-fit` crops it. */
  whole: Rect;
  /** Drawn pixels per length. */
  density: number;
  /** For x and y: CSS pixels per drawn pixel, and the box's free space before and after the frame. */
  axes: readonly { unit: number; before: number; after: number }[];
}

/** `resolution`, up to 1, lowers the density below the screen's, or below the art's own. */
export function layOut(
  { frame, scale, box, fit, slice, pixelated }: Scene,
  resolution: number,
): Layout {
  const art = [frame.fullWidth, frame.fullHeight];
  const mode = slice ? undefined : fit?.mode;
  const zooms = art.map((length, axis) => box.size[axis] / length);
  const contain = Math.min(...zooms);
  const zoom =
    mode &&
    { contain, cover: Math.max(...zooms), none: scale, 'scale-down': Math.min(contain, scale) }[
      mode
    ];

  const [x, y] = box.size.map((room, axis) => {
    const length = zoom ? art[axis] * zoom : room;
    const start = zoom ? (room - length) * fit!.position[axis][0] + fit!.position[axis][1] : 0;
    const grid = !pixelated ? (box.pixels[axis] * length) / room : slice ? room / scale : art[axis];
    const count = Math.max(1, Math.round(grid * resolution));
    // On the screen's grid the picture snaps to whole pixels, so that the canvas is never resampled.
    const onScreenGrid = !pixelated && resolution === 1;
    const unit = onScreenGrid ? room / box.pixels[axis] : length / count;
    const origin = onScreenGrid ? Math.round(start / unit) * unit : start;
    const first = Math.max(0, Math.round(-origin / unit));
    const shown = Math.max(1, Math.min(count, Math.round((room - origin) / unit)) - first);
    const before = origin + first * unit;
    return {
      first,
      count,
      shown,
      before,
      after: room - before - shown * unit,
      unit: onScreenGrid ? 1 / box.ratio : unit,
    };
  });

  return {
    frame: { x: 0, y: 0, width: x.shown, height: y.shown },
    whole: { x: -x.first, y: -y.first, width: x.count, height: y.count },
    density: (pixelated ? 1 : box.ratio) * resolution,
    axes: [x, y],
  };
}

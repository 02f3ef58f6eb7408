import type { Rect } from '../../chain/picture.js';
import type { Axis, Box, Layers, PaintOptions, Pixels, Scene } from '../../sources/scene.js';

/** The grid of drawn pixels, and where it lies in the element's box. */
export interface Layout {
  /** The part of the picture that is inside the box. Effects take it as the frame. */
  frame: Rect;
  /** The whole picture: larger than `frame` where `object-fit` crops it. */
  whole: Rect;
  /** Drawn pixels per length. */
  density: number;
  axes: readonly [x: Axis, y: Axis];
  /** As {@link Box.transformed}. */
  transformed?: boolean;
}

/** An axis with its counts of drawn pixels. */
interface Span extends Axis {
  total: number;
  /** How many lie before the box, and how many inside it. */
  cropped: number;
  shown: number;
}

/** CSS pixels per image pixel, where `object-fit` keeps the picture's ratio. */
function fittedZoom({ artwork, box, fit }: Scene<Pixels>): number | undefined {
  if (!fit || artwork.slice) return undefined;
  const across = box.size[0] / artwork.frame.fullWidth;
  const down = box.size[1] / artwork.frame.fullHeight;
  switch (fit.mode) {
    case 'contain':
      return Math.min(across, down);
    case 'cover':
      return Math.max(across, down);
    case 'scale-down':
      return Math.min(across, down, artwork.scale);
    default:
      return artwork.scale;
  }
}

function spanOf(
  scene: Scene<Pixels>,
  axis: 0 | 1,
  zoom: number | undefined,
  resolution: number,
): Span {
  const { artwork, box, fit, pixelated } = scene;
  const room = box.size[axis];
  const imageLength = axis ? artwork.frame.fullHeight : artwork.frame.fullWidth;
  const length = zoom ? imageLength * zoom : room;
  const start = zoom ? (room - length) * fit!.position[axis][0] + fit!.position[axis][1] : 0;

  const artPixels = artwork.slice ? room / artwork.scale : imageLength;
  const screenPixels = (box.pixels[axis] * length) / room;
  const total = Math.max(1, Math.round((pixelated ? artPixels : screenPixels) * resolution));

  // On the screen's grid the picture snaps to whole pixels, so that the canvas is never resampled.
  const onScreenGrid = !pixelated && resolution === 1;
  const unit = onScreenGrid ? room / box.pixels[axis] : length / total;
  const origin = onScreenGrid ? Math.round(start / unit) * unit : start;
  const cropped = Math.max(0, Math.round(-origin / unit));
  const shown = Math.max(1, Math.min(total, Math.round((room - origin) / unit)) - cropped);
  const before = origin + cropped * unit;
  const after = room - before - shown * unit;
  return { total, cropped, shown, before, after, unit: onScreenGrid ? 1 / box.ratio : unit };
}

export function hasPixels(scene: Scene): scene is Scene<Pixels> {
  return 'bitmap' in scene.artwork;
}

/** Layers fill their box. */
function layOutLayers(box: Box, resolution: number): Layout {
  const { size, pixels, ratio } = box;
  const [width, height] = pixels.map((length) => Math.max(1, Math.round(length * resolution)));
  const frame = { x: 0, y: 0, width, height };
  const axis = (unit: number): Axis => ({
    unit: resolution === 1 ? 1 / ratio : unit,
    before: 0,
    after: 0,
  });
  const axes = [axis(size[0] / width), axis(size[1] / height)] as const;
  return { frame, whole: frame, density: ratio * resolution, axes, transformed: box.transformed };
}

/** Cells start at the box's corner, so the last ones may reach past it. */
function layOutCells(box: Box, grid: NonNullable<Layers['grid']>, resolution: number): Layout {
  const { cells, pixelSize } = grid;
  const [width, height] = cells.map((count) => Math.max(1, Math.round(count * resolution)));
  const frame = { x: 0, y: 0, width, height };
  const [x, y] = [width, height].map((drawn, axis): Axis => {
    const length = cells[axis] * pixelSize;
    return { unit: length / drawn, before: 0, after: box.size[axis] - length };
  });
  return { frame, whole: frame, density: resolution, axes: [x, y], transformed: box.transformed };
}

/** `resolution`, up to 1, lowers the density below the screen's, or below the art's own. */
export function layOut(scene: Scene, resolution: number): Layout {
  if (!hasPixels(scene)) {
    const { grid } = scene.artwork as Layers;
    return grid ? layOutCells(scene.box, grid, resolution) : layOutLayers(scene.box, resolution);
  }
  const zoom = fittedZoom(scene);
  const x = spanOf(scene, 0, zoom, resolution);
  const y = spanOf(scene, 1, zoom, resolution);
  return {
    frame: { x: 0, y: 0, width: x.shown, height: y.shown },
    whole: { x: -x.cropped, y: -y.cropped, width: x.total, height: y.total },
    density: (scene.pixelated ? 1 : scene.box.ratio) * resolution,
    axes: [x, y],
    transformed: scene.box.transformed,
  };
}

/** Where `object-fit` puts another image within the frame. Nothing where it is stretched. */
export function fittedRect(scene: Scene, image: Pixels, { frame, axes }: Layout): Rect | undefined {
  const size = [frame.width * axes[0].unit, frame.height * axes[1].unit] as const;
  const zoom = fittedZoom({ ...scene, artwork: image, box: { ...scene.box, size } });
  if (!zoom) return undefined;
  const lengths = [image.frame.fullWidth * zoom, image.frame.fullHeight * zoom];
  const [[x, width], [y, height]] = lengths.map((length, axis) => {
    const [share, offset] = scene.fit!.position[axis];
    const start = (size[axis] - length) * share + offset;
    return [Math.round(start / axes[axis].unit), Math.round(length / axes[axis].unit) || 1];
  });
  return { x, y, width, height };
}

/** Drawn pixels per image pixel, at the picture's natural size. */
export function naturalZoom({ artwork, pixelated }: Scene<Pixels>, { density }: Layout): number {
  return pixelated ? density : density * artwork.scale;
}

/** How a scene's artwork is painted on a 2D canvas of this size. */
export function paintOptions(
  scene: Scene<Pixels>,
  layout: Layout,
  { width, height }: Pick<Rect, 'width' | 'height'>,
): PaintOptions {
  const pixelated = scene.pixelated || !!scene.crisp;
  return { width, height, zoom: naturalZoom(scene, layout), pixelated };
}

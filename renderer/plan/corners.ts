import type { Picture, Rect } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import type { Corners, CornerStage } from '../../sources/scene.js';
import cornersGlsl from './corners.glsl';

type Radii = Pick<Corners, 'across' | 'down'>;

const CORNERS = shader(cornersGlsl);

/** An element's box and its corners, in the drawn pixels of its frame. */
export function roundedBox(
  corners: Radii,
  { frame, axes: [x, y] }: Pick<CornerStage, 'frame' | 'axes'>,
): Radii & Rect {
  return {
    x: -x.before / x.unit,
    y: -y.before / y.unit,
    width: frame.width + (x.before + x.after) / x.unit,
    height: frame.height + (y.before + y.after) / y.unit,
    across: corners.across.map((radius) => radius / x.unit),
    down: corners.down.map((radius) => radius / y.unit),
  };
}

/** Corners with these radii, in CSS pixels. */
export function roundedCorners(radii: Radii): Corners {
  const cut = (stage: CornerStage): Picture => {
    const { x, y, width, height, across, down } = roundedBox(radii, stage);
    const { frame, pixelated } = stage;
    const box = [x, y, width, height];
    return stage.pass(CORNERS, {
      frame: [frame.width, frame.height],
      box,
      across,
      down,
      pixelated,
    });
  };
  return { ...radii, cut };
}

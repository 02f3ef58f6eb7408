import type { Picture, Point, Rect } from '../../../chain/picture.js';
import { LayerStack } from '../../../renderer/plan/layers.js';
import type { Matrix } from '../../../sources/layer.js';
import type { MixStage, Scene } from '../../../sources/scene.js';

/** A scene's plain picture, on the grid of a stage whose frame lies at `frame` in the box. */
export function plainPicture(stage: MixStage, frame: Rect, scene: Scene, [x, y]: Point): Picture {
  const { size, pixels } = scene.box;
  const toFrame: Matrix = [
    size[0] / pixels[0],
    0,
    0,
    size[1] / pixels[1],
    x - frame.x,
    y - frame.y,
  ];
  const layers = new LayerStack([{ content: { ...scene, steps: [] }, transform: toFrame }]);
  return layers.compose(stage, { ...scene.box, pixels: [frame.width, frame.height] });
}

import type { Rect } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import type { Corners, Scene } from '../../sources/scene.js';
import cornersGlsl from './corners.glsl';
import type { Graph, Node } from './graph.js';
import type { Layout } from './layout.js';

const CORNERS = shader(cornersGlsl);

/** An element's box and its corners, in the drawn pixels of its frame. */
export function roundedBox(corners: Corners, { frame, axes: [x, y] }: Layout): Corners & Rect {
  return {
    x: -x.before / x.unit,
    y: -y.before / y.unit,
    width: frame.width + (x.before + x.after) / x.unit,
    height: frame.height + (y.before + y.after) / y.unit,
    across: corners.across.map((radius) => radius / x.unit),
    down: corners.down.map((radius) => radius / y.unit),
  };
}

/** A picture that fills the layout's frame, cut to the scene's corners. */
export function rounded(graph: Graph, picture: Node, scene: Scene, layout: Layout): Node {
  if (!scene.corners) return picture;
  const { x, y, width, height, across, down } = roundedBox(scene.corners, layout);
  const frame = [layout.frame.width, layout.frame.height];
  const uniforms = { frame, box: [x, y, width, height], across, down, pixelated: scene.pixelated };
  return graph.pass(layout, CORNERS, uniforms, { from: picture });
}

// Puts the points of a chain where the pointer is.
import { lerp } from '../../../chain/blend.js';
import type { Parameter, Step } from '../../../chain/effect.js';
import type { Point, Rect } from '../../../chain/picture.js';
import { clampToParameter } from '../../../chain/values.js';
import { layOut } from '../../../renderer/plan/layout.js';
import type { Scene } from '../../../sources/scene.js';

export const MIDDLE: Point = [0.5, 0.5];

/** Where a scene's frame lies in its box, in CSS pixels. */
export function frameRect(scene: Scene): Rect {
  const [width, height] = scene.box.size;
  const [x, y] = layOut(scene, 1).axes;
  return {
    x: x.before,
    y: y.before,
    width: width - x.before - x.after,
    height: height - y.before - y.after,
  };
}

/** A point as shares of a rectangle. */
export function placeIn({ x, y, width, height }: Rect, point: Point): Point {
  return [(point[0] - x) / width, (point[1] - y) / height];
}

const isNumber = (name: string) => (parameter: Parameter) =>
  parameter.name === name && parameter.type === 'number';

function movedStep(step: Step, [x, y]: Point, pull: number): Step {
  const { parameters } = step.effect;
  // An `x` that is a length is an offset, as a shadow's is.
  const hasPoint = parameters.some(isNumber('x')) && parameters.some(isNumber('y'));
  const point = new Map(hasPoint ? Object.entries({ x, y }) : []);

  const values = { ...step.values };
  for (const parameter of parameters) {
    const { name } = parameter;
    const target = point.get(name) ?? parameter.atPointer?.(x, y);
    if (target === undefined || step.explicit?.includes(name)) continue;
    values[name] = clampToParameter(lerp(values[name] as number, target, pull), parameter);
  }
  return { ...step, values };
}

/** Moves each point that no argument or attribute sets, a share of the way to a place in the frame. */
export function movePoints(steps: readonly Step[], uv: Point, pull = 1): Step[] {
  return steps.map((step) => movedStep(step, uv, pull));
}

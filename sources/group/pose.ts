import type { Rect } from '../../chain/picture.js';
import type { Matrix } from '../layer.js';
import { parseLengths } from './lengths.js';
import { Refusal } from './refusal.js';

/** Those that can change without a new layout or a new painting. */
export const POSE_PROPERTIES = ['transform', 'translate', 'rotate', 'scale', 'opacity'];

export function isTransformed({
  transform,
  translate,
  rotate,
  scale,
}: CSSStyleDeclaration): boolean {
  return transform !== 'none' || translate !== 'none' || rotate !== 'none' || scale !== 'none';
}

/** The `rotate` property as a function: an angle, after the name or the vector of an axis. */
function rotation(rotate: string): string {
  const parts = rotate.split(' ');
  if (parts.length === 2) return `rotate${parts[0]}(${parts[1]})`;
  return parts.length === 1 ? `rotate(${rotate})` : `rotate3d(${parts})`;
}

/** `scale`, `rotate` and `transform`, which unlike `translate` hold no percentage. */
function matrixOf({ rotate, scale, transform }: CSSStyleDeclaration): DOMMatrix {
  const functions: string[] = [];
  if (rotate !== 'none') functions.push(rotation(rotate));
  if (scale !== 'none') functions.push(`scale(${scale.split(' ', 2)})`);
  if (transform !== 'none') functions.push(transform);
  return new DOMMatrix(functions.join(' '));
}

/** An element's opacity and transform, which are applied on the GPU to all that it holds. */
export class Pose {
  opacity = 1;
  transform?: Matrix;
  readonly #element: Element;
  readonly #style: CSSStyleDeclaration;
  /** Its border box, where it had a transform when it was measured. */
  readonly #box?: Rect;
  readonly #ratio: number;

  constructor(element: Element, style: CSSStyleDeclaration, box: Rect | undefined, ratio: number) {
    this.#element = element;
    this.#style = style;
    this.#box = box;
    this.#ratio = ratio;
  }

  /** Reads its style. False where it has gained a transform, and must be measured again. */
  update(): boolean {
    this.opacity = Number(this.#style.opacity);
    if (!this.#box) return !isTransformed(this.#style);
    this.transform = this.#readTransform(this.#box);
    return true;
  }

  #readTransform(box: Rect): Matrix {
    const style = this.#style;
    const ratio = this.#ratio;
    const { a, b, c, d, e, f, m13, m14, m23, m24, m31, m32 } = matrixOf(style);
    if ([m13, m14, m23, m24, m31, m32].some((value) => Math.abs(value) > 1e-6)) {
      throw new Refusal(this.#element, 'has a 3D transform');
    }
    const toPoint = (text: string): number[] => {
      const [x, y = [0, 0]] = parseLengths(text);
      return [x[0] * box.width + x[1] * ratio, y[0] * box.height + y[1] * ratio];
    };
    const [shiftX, shiftY] = toPoint(style.translate);
    const [originX, originY] = toPoint(style.transformOrigin);
    // A transformed box is painted from a whole pixel.
    const [x, y] = [Math.round(box.x) + originX, Math.round(box.y) + originY];
    const across = x + shiftX + e * ratio - (a * x + c * y);
    const down = y + shiftY + f * ratio - (b * x + d * y);
    return [a, b, c, d, across, down];
  }
}

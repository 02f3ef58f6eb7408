import type { Rect } from '../../chain/picture.js';
import type { Matrix } from '../layer.js';
import { parseLengths } from './lengths.js';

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

/** Whether a transform takes a box out of its plane. */
export function is3d(style: CSSStyleDeclaration): boolean {
  const { m13, m14, m23, m24, m31, m32, m43 } = matrixOf(style);
  const depth = parseFloat(style.translate.split(' ').at(2) ?? '0');
  return [m13, m14, m23, m24, m31, m32, m43, depth].some((value) => Math.abs(value) > 1e-6);
}

/** An element's opacity and transform, which are applied on the GPU to all that it holds. */
export class Pose {
  opacity = 1;
  transform?: Matrix;
  readonly #style: CSSStyleDeclaration;
  /** Its border box, where it had a transform when it was measured. */
  readonly #box?: Rect;
  readonly #ratio: number;

  constructor(style: CSSStyleDeclaration, box: Rect | undefined, ratio: number) {
    this.#style = style;
    this.#box = box;
    this.#ratio = ratio;
  }

  /** Reads its style. False where it has gained a transform or left its plane, and must be read again. */
  update(): boolean {
    this.opacity = Number(this.#style.opacity);
    if (!this.#box) return !isTransformed(this.#style);
    if (is3d(this.#style)) return false;
    this.transform = this.#readTransform(this.#box);
    return true;
  }

  #readTransform(box: Rect): Matrix {
    const style = this.#style;
    const ratio = this.#ratio;
    const { a, b, c, d, e, f } = matrixOf(style);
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

// From the viewport to an element's own coordinates, through every transform between them.
import type { Point, Rect } from '../../../chain/picture.js';
import { clamp } from '../../../chain/values.js';
import { ancestry } from '../../dom/flat-tree.js';

const PROBE = 'fx-locate';
const POSE_PROPERTIES = ['transform', 'translate', 'rotate', 'scale'];

/** Only an event's offset tells this: no browser but Firefox has `convertPointFromNode`. */
function offsetIn(element: Element, [clientX, clientY]: Point): Point {
  const view = element.ownerDocument.defaultView!;
  let offset: Point = [0, 0];
  const read = (event: Event): void => {
    offset = [(event as MouseEvent).offsetX, (event as MouseEvent).offsetY];
  };
  element.addEventListener(PROBE, read, { once: true });
  element.dispatchEvent(new view.PointerEvent(PROBE, { clientX, clientY, view }));
  return offset;
}

/** A point of the viewport, in CSS pixels from the corner of a container's content box. */
export function locate(container: Element, client: Point): Point {
  const [x, y] = offsetIn(container, client);
  const { paddingLeft, paddingTop } = getComputedStyle(container);
  return [x - parseFloat(paddingLeft), y - parseFloat(paddingTop)];
}

export function nearestIn({ x, y, width, height }: Rect, point: Point): Point {
  return [clamp(point[0], x, x + width), clamp(point[1], y, y + height)];
}

function poseOf(element: Element): string {
  const style = getComputedStyle(element);
  return POSE_PROPERTIES.map((property) => style.getPropertyValue(property)).join();
}

/** The matrix that takes (0, 0), (1, 0) and (0, 1) to three points. */
function basis([[x, y], across, down]: Point[]): DOMMatrix {
  return new DOMMatrix([across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y]);
}

/**
 * An element's box as it lay when this was made. A card that tilts toward the pointer moves under
 * it, so measuring in its present box would feed back. The box is held in its parent's coordinates,
 * and so still follows scrolling and the transforms above it.
 */
export class RestingBox {
  readonly #host: HTMLElement;
  readonly #container: Element;
  readonly #parent: HTMLElement;
  readonly #pose: string;
  readonly #fromParent: DOMMatrix;

  constructor(host: HTMLElement, container: Element) {
    this.#host = host;
    this.#container = container;
    const hasBox = (element: Element): boolean => getComputedStyle(element).display !== 'contents';
    this.#parent = ancestry(host).slice(1).find(hasBox) as HTMLElement;
    this.#pose = poseOf(host);

    const { left, top, right, bottom } = container.getBoundingClientRect();
    const corners = [
      [left, top],
      [right + 1, top],
      [left, bottom + 1],
    ].map(([x, y]): Point => [Math.round(x), Math.round(y)]);
    const own = basis(corners.map((corner) => locate(container, corner)));
    const parents = basis(corners.map((corner) => this.#inParent(corner)));
    this.#fromParent = own.multiply(parents.inverse());
  }

  /** The element's own transform is not what it was. */
  get moved(): boolean {
    return poseOf(this.#host) !== this.#pose;
  }

  /** As {@link locate}. */
  locate(client: Point): Point {
    if (!this.moved) return locate(this.#container, client);
    const [x, y] = this.#inParent(client);
    const point = this.#fromParent.transformPoint({ x, y });
    return [point.x, point.y];
  }

  /** From where the layout puts the element, which may change in its parent and scroll there. */
  #inParent(client: Point): Point {
    const [host, parent] = [this.#host, this.#parent];
    const [x, y] = offsetIn(parent, client);
    const { offsetLeft = 0, offsetTop = 0 } = host.offsetParent === parent ? {} : parent;
    const scrolls = parent !== host.ownerDocument.scrollingElement;
    const { scrollLeft = 0, scrollTop = 0 } = scrolls ? parent : {};
    return [
      x + scrollLeft + offsetLeft - host.offsetLeft,
      y + scrollTop + offsetTop - host.offsetTop,
    ];
  }
}

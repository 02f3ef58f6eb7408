import type { Rect } from '../../chain/picture.js';
import type { Size } from '../scene.js';
import { isTransformed } from './pose.js';

/** The elements by which a picture's place on the page is found. */
export interface Landmarks {
  /** It fills the content box. */
  frame: Element;
  /** A square of {@link PROBE_SIZE}, whose bottom right corner is the frame's top left one. */
  probe: Element;
  /** Elements may be put into it to be measured, and are taken out before anything is painted. */
  workbench: Element;
  /** The element whose content is drawn and those around it, in the flat tree. */
  ancestors(): Element[];
}

/** In CSS pixels, as in content.css. */
const PROBE_SIZE = 100;
/** In CSS pixels of the viewport. */
const TOLERANCE = 0.02;
/** Under a smaller scale, rectangles are too coarse to be measured. */
const MIN_SCALE = 0.25;

/** Unlike `none`, the identity keeps an element a containing block, and so keeps the layout. */
const STRAIGHT = {
  transform: 'matrix(1, 0, 0, 1, 0, 0)',
  translate: 'none',
  rotate: 'none',
  scale: 'none',
  offsetPath: 'none',
};

const isNear = (a: number, b: number): boolean => Math.abs(a - b) < TOLERANCE;

/** Whether all the transforms around the frame come to a shift and an even scale. */
function isUpright(frame: DOMRect, probe: DOMRect): boolean {
  const touches = isNear(probe.right, frame.left) && isNear(probe.bottom, frame.top);
  return touches && isNear(probe.width, probe.height) && probe.width >= PROBE_SIZE * MIN_SCALE;
}

/**
 * Measures the layout in the device pixels of a picture, as if nothing were transformed. The DOM
 * gives only transformed rectangles, from which a turn, a tilt or `scale(0)` cannot be taken out.
 * So such transforms are overridden, by animations that end before anything is painted. Unlike a
 * change of style, those start no transition and reach no observer.
 */
export class Ruler {
  readonly landmarks: Landmarks;
  /** Device pixels per CSS pixel. */
  readonly ratio: number;
  /** The frame, in CSS pixels. */
  readonly size: Size;
  readonly #overrides: Animation[] = [];
  /** Device pixels per pixel of the viewport, and the frame's corner in those. */
  readonly #scale: number;
  readonly #origin: readonly [x: number, y: number];

  /** Gives what `read` gives, and puts the transforms back whatever happens. */
  static measure<T>(landmarks: Landmarks, ratio: number, read: (ruler: Ruler) => T): T {
    const ruler = new Ruler(landmarks, ratio);
    try {
      return read(ruler);
    } finally {
      for (const override of ruler.#overrides) override.cancel();
    }
  }

  private constructor(landmarks: Landmarks, ratio: number) {
    const { frame, probe, ancestors } = landmarks;
    this.landmarks = landmarks;
    let frameRect = frame.getBoundingClientRect();
    let probeRect = probe.getBoundingClientRect();
    if (!isUpright(frameRect, probeRect)) {
      const transformed = ancestors().filter((above) => isTransformed(getComputedStyle(above)));
      for (const above of transformed) this.straighten(above);
      frameRect = frame.getBoundingClientRect();
      probeRect = probe.getBoundingClientRect();
    }
    const isScaled = !isNear(probeRect.width, PROBE_SIZE) && probeRect.width > 0;
    const zoom = isScaled ? probeRect.width / PROBE_SIZE : 1;
    this.ratio = ratio;
    this.size = [frameRect.width / zoom, frameRect.height / zoom];
    this.#scale = ratio / zoom;
    const [x, y] = [frameRect.x * this.#scale, frameRect.y * this.#scale];
    // The picture snaps to the screen's pixels, and the text within it does not. A coarser grid, as
    // of `pixel-size`, starts at the frame.
    const isCoarse = ratio < Math.min(1, devicePixelRatio);
    this.#origin = isScaled || isCoarse ? [x, y] : [Math.round(x), Math.round(y)];
  }

  /** Takes a rectangle of the viewport to the picture. */
  readonly locate = ({ x, y, width, height }: DOMRectReadOnly): Rect => {
    const scale = this.#scale;
    const [left, top] = this.#origin;
    return {
      x: x * scale - left,
      y: y * scale - top,
      width: width * scale,
      height: height * scale,
    };
  };

  /** Overrides an element's transform until the measuring ends. */
  straighten(element: Element): void {
    const effect = new KeyframeEffect(element, [STRAIGHT, STRAIGHT], Infinity);
    const override = new Animation(effect, element.ownerDocument.timeline);
    override.play();
    this.#overrides.push(override);
  }
}

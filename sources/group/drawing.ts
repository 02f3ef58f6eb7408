import type { Rect } from '../../chain/picture.js';
import type { Layer } from '../layer.js';
import type { CanvasImage, VideoImage } from '../media.js';
import type { Size } from '../scene.js';
import type { Pose } from './pose.js';
import { layersOf, type Part } from './stack.js';

/** A picture on a canvas, and the place that it covers, in CSS pixels from the corner of its box. */
export interface Snapshot {
  canvas: HTMLCanvasElement;
  place: Rect;
}

/** What a reader must be told of the library's own elements. */
export interface Members {
  /** What stands for an element's content, where that is not its children in the flat tree. */
  childrenOf(element: Element): Node[] | undefined;
  /** Whether an element is the box that holds the picture of one of them. */
  isContainer(element: Element): boolean;
  /** Whether an element is a text or a group, whose container shows its content. */
  drawsContentOf(element: Element): boolean;
  /** What draws a container's picture in its content box. */
  pictureIn(container: Element, contentBox: Rect, ratio: number): Part | undefined;
  /** A container's picture as it is now, for the browser to paint. */
  snapshotIn(container: Element): Snapshot | undefined;
}

/** An element's content as it was once laid out. Until the layout changes, it gives every frame. */
export class Drawing {
  parts: Part[] = [];
  readonly poses = new Map<Element, Pose>();
  /** The canvases and videos in it. */
  readonly media: (CanvasImage | VideoImage)[] = [];
  /** The custom elements in it, whose shadow roots and definitions it depends on. */
  readonly hosts: Element[] = [];
  /** What slots have brought into it. */
  readonly slotted: Node[] = [];
  /** For each element in it, whether that has a box. */
  readonly displayed = new Map<Element, boolean>();
  /** Something in it is fixed or sticky, and so moves when the page scrolls. */
  followsScrolling = false;
  /** Something in it has a `mix-blend-mode`, and so needs all below it in one picture. */
  blends = false;
  /** Something in it, or the host, has a `::before` or an `::after`. */
  generates = false;
  /** The colour of its first text. */
  textColor?: string;
  /** Something in it is neither text nor a highlight behind that. */
  holdsArt = false;
  /** The browser paints a frame of a video for it, so the next frame needs a new drawing. */
  holdsVideoFrame = false;

  constructor(
    /** Its frame, in CSS pixels. */
    readonly size: Size,
    readonly ratio: number,
  ) {}

  /** Takes up an element's transform and opacity. False where that needs a new drawing. */
  updatePose(element: Element): boolean {
    return this.poses.get(element)?.update() ?? false;
  }

  /** At another `ratio` than its own, it stands in until the next drawing has loaded. */
  layers(now: number, ratio: number): Layer[] {
    const layers = layersOf(this.parts, now);
    const scale = ratio / this.ratio;
    return scale === 1 ? layers : [{ content: layers, transform: [scale, 0, 0, scale, 0, 0] }];
  }
}

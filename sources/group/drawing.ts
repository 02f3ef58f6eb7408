import type { Rect } from '../../chain/picture.js';
import type { Layer } from '../layer.js';
import type { CanvasImage, VideoImage } from '../media.js';
import type { Size } from '../scene.js';
import type { Assets } from './assets.js';
import type { Pose } from './pose.js';
import { layersOf, type Part } from './stack.js';

/** What a reader must be told of the library's own elements. */
export interface Members {
  /** What stands for an element's content, where that is not its children in the flat tree. */
  childrenOf(element: Element): Node[] | undefined;
  /** For the container of a picture, what draws that picture in its content box. */
  pictureIn(element: Element, contentBox: () => Rect): Part | undefined;
}

/** An element's content as it was once laid out. Until the layout changes, it gives every frame. */
export class Drawing {
  parts: Part[] = [];
  readonly poses = new Map<Element, Pose[]>();
  /** The canvases and videos in it. */
  readonly media: (CanvasImage | VideoImage)[] = [];
  /** The custom elements in it, whose shadow roots and definitions it depends on. */
  readonly hosts: Element[] = [];
  /** What slots have brought into it. */
  readonly slotted: Node[] = [];

  constructor(
    /** Its frame, in CSS pixels. */
    readonly size: Size,
    readonly ratio: number,
    readonly assets: Assets,
  ) {}

  addPose(element: Element, pose: Pose): void {
    this.poses.set(element, [...(this.poses.get(element) ?? []), pose]);
  }

  /** Takes up an element's transform and opacity. False where that needs a new drawing. */
  updatePose(element: Element): boolean {
    return this.poses.get(element)?.every((pose) => pose.update()) ?? false;
  }

  layers(now: number): Layer[] {
    return layersOf(this.parts, now);
  }
}

// What a source hands to the planner. It holds types alone, so the planner needs no DOM.
import type { Step } from '../chain/effect.js';
import type { Picture, Pointer, Rect, Stage } from '../chain/picture.js';
import type { Bitmap } from './bitmap.js';
import type { Frame, Insets } from './sheet.js';

export type Size = readonly [width: number, height: number];

/** An element's content box. */
export interface Box {
  /** In CSS pixels. */
  size: Size;
  /** In device pixels, as it shows on the screen. */
  pixels: Size;
  /** Device pixels per CSS pixel: the screen's density times `magnification`. */
  ratio: number;
  /** CSS `zoom` times the scale of transforms, which `maxPixelRatio` does not bound. Default: 1. */
  magnification?: number;
  /** A transform scales the box. Unlike `zoom`, that comes after the box has snapped to pixels. */
  transformed?: boolean;
}

/** `object-fit` and `object-position`. */
export interface Fit {
  mode: string;
  /** For x and for y: a share of the free space, plus a length. */
  position: readonly (readonly [share: number, length: number])[];
}

/** Where the frame lies along one axis of the element's box. */
export interface Axis {
  /** CSS pixels per drawn pixel. */
  unit: number;
  /** The box's free space before and after the frame, in CSS pixels. */
  before: number;
  after: number;
}

/** What a picture is cut to its corners on. */
export interface CornerStage extends Pick<Stage, 'frame' | 'pass' | 'pixelated'> {
  readonly axes: readonly [x: Axis, y: Axis];
}

/**
 * The radii of a box's corners, clockwise from the top left. They bring the code that cuts them, so
 * that a page of square pictures loads none.
 */
export interface Corners {
  across: readonly number[];
  down: readonly number[];
  /** Cuts the stage's input. */
  cut(stage: CornerStage): Picture;
}

export interface Slice {
  insets: Insets;
  repeat: string;
}

export interface PaintOptions {
  width: number;
  height: number;
  /** The result's pixels per image pixel, for the corners of a nine-slice. */
  zoom: number;
  /** Enlarge without smoothing. */
  pixelated: boolean;
}

/** One frame of a bitmap. */
export interface Pixels {
  readonly bitmap: Bitmap;
  readonly frame: Frame;
  /** CSS pixels per image pixel, at the natural size. */
  readonly scale: number;
  readonly slice?: Slice;
  /** Draws it without WebGL, for what cannot be uploaded as it is, and for the fallback. */
  paint(options: PaintOptions): HTMLCanvasElement;
}

/** A scene that was planned within another. */
export interface NestedScene {
  /** What its chain ends with, and its frame, both in its own drawn pixels. */
  picture: Picture;
  frame: Rect;
  /** Where that frame lies in its box, in device pixels. */
  place: Rect;
  /** An effect read its clock. */
  clocked: boolean;
  /** Why an effect was left out. */
  problem?: string;
}

/** What layers are composed with. Every pass must name the picture that it reads. */
export interface LayerStage extends Pick<Stage, 'frame' | 'density' | 'pass'> {
  /** The longest side of a texture. */
  readonly maxSize: number;
  nest(scene: Scene): NestedScene;
}

/** What a scene's picture is mixed with others on, before its chain. */
export interface MixStage extends LayerStage, Pick<Stage, 'input'> {
  /** Runs steps on a picture. `images` stand in for the image parameters of those names. */
  apply(steps: readonly Step[], input: Picture, images?: Record<string, Picture>): Picture;
}

/**
 * A picture made of other scenes, on the screen's grid. It brings the code that composes them, so
 * that a page without layers loads none. It cannot be drawn without WebGL.
 */
export interface Layers {
  /** Where it is text and nothing else: the luma of that text's colour, from 0 to 1. */
  readonly textLuma?: number;
  /** For a `pixelated` scene: how many cells cover its box, and their side in CSS pixels. */
  readonly grid?: { cells: Size; pixelSize: number };
  /** The result covers the stage's frame, and may reach outside it. */
  compose(stage: LayerStage, box: Box): Picture;
}

/** The code that applies masks, which a page without any does not load. */
export interface Masking {
  /** Moves a stage on by these steps. */
  draw(stage: Stage, steps: readonly Step[]): void;
}

/** The picture that a chain starts from. */
export type Artwork = Pixels | Layers;

/** Everything that decides what an element shows. */
export interface Scene<Kind extends Artwork = Artwork> {
  artwork: Kind;
  box: Box;
  fit?: Fit;
  /** They cut the picture before the chain. In CSS pixels. */
  corners?: Corners;
  /** Effects run on the art's own grid, and the result is enlarged without smoothing. */
  pixelated: boolean;
  /** The art is enlarged without smoothing, as by `image-rendering`, before the effects run. */
  crisp?: boolean;
  steps: readonly Step[];
  /** The loaded images of image parameters, by their URL. */
  images: ReadonlyMap<string, Pixels | undefined>;
  /** Without it, steps that have masks are left out. */
  masking?: Masking;
  /** Seconds. */
  time: number;
  pointer?: Pointer;
  /** Gives the picture that the chain starts from, in place of the artwork's. The fallback has none. */
  mix?(stage: MixStage): Picture;
}

import type { Artwork, Box, Size } from './scene.js';
import type { Frame, Insets } from './sheet.js';

/**
 * Where an element's picture comes from, once that has loaded. An element keeps its source until
 * the next one has loaded, and nothing outside a source asks which kind it is.
 */
export interface Source {
  /** What it was made from. An element fires `fx-load` when any of these is new. */
  readonly origins: readonly unknown[];
  /** All the frames of its sheet, if it has one. */
  readonly frames?: readonly Frame[];
  /** Present where the picture follows the clock. */
  readonly animation?: SourceAnimation;
  /** What it shows `time` milliseconds into its animation. It reads no layout. */
  at(time: number): Snapshot;
  /**
   * Tells of changes that the clock does not explain, such as a video's frames, until the function
   * that it returns is called. A source is observed while its element is near the viewport.
   */
  observe?(onChange: () => void): () => void;
  /** For one that is read from the page's layout: styles have changed in a way that it cannot hear. */
  invalidate?(): void;
}

export interface SourceAnimation {
  /** With the same id, a later source goes on from the same time; with another, it starts anew. */
  readonly id: object;
  /** Frames a second, where that is set. A change of speed goes on from the frame that shows. */
  readonly fps?: number;
  /** Whether it ever ends. */
  readonly finite: boolean;
}

/** A source at one moment. */
export interface Snapshot {
  /** In CSS pixels. Absent where the page's layout alone sizes the element. */
  readonly naturalSize?: Size;
  /** Its width and height do not follow each other. */
  readonly ratioless?: boolean;
  /** One of its source's `frames`. */
  readonly frame?: Frame;
  /** The ends of a nine-slice, in CSS pixels. */
  readonly insets?: Insets;
  /** Milliseconds until the clock changes it. Absent where it stays. */
  readonly nextChange?: number;
  /** Its animation has played its last frame. */
  readonly ended?: boolean;
  /** Its picture is a stand-in until this resolves; it is then read again. It never rejects. */
  readonly pending?: Promise<void>;
  /** What is wrong with it, though it can be drawn. */
  readonly problem?: string;
  /**
   * The picture for a box. The keys and versions of its bitmaps stand for its pixels. All elements
   * are asked before any is drawn, so this may read layout and style, but writes neither.
   * Without a picture, what shows is left as it is.
   */
  artwork(box: Box, moment: Moment): Artwork | undefined;
}

/** When a picture is asked for. */
export interface Moment {
  /** The frame's time, in milliseconds. */
  now: number;
  /** No effect of the chain shows, or is on its way to. */
  idle: boolean;
}

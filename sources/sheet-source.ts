import { FrameSnapshot, type ImageSettings, type SourceImage } from './image-source.js';
import { playhead } from './playhead.js';
import type { Clip, Frame, Page } from './sheet.js';
import type { Snapshot, Source, SourceAnimation } from './source.js';

export interface SheetSettings extends ImageSettings {
  readonly fps?: number;
  readonly repeat?: number;
}

/** What an element shows of a sheet or a grid. */
export interface Selection {
  /** The frame that shows, unless there is a clip. */
  frame: Frame;
  clip?: Clip;
  /** All the sheet's frames. */
  frames: readonly Frame[];
  /** The image of each page that those frames lie on. */
  images: ReadonlyMap<Page, SourceImage>;
  /** As {@link Source.origins}. */
  origins: readonly unknown[];
}

/** One frame of a sheet or a grid, or a clip of them. */
export class SheetSource implements Source {
  readonly origins: readonly unknown[];
  readonly frames: readonly Frame[];
  readonly observe?: Source['observe'];
  protected readonly selection: Selection;
  protected readonly settings: SheetSettings;

  constructor(selection: Selection, settings: SheetSettings) {
    const live = [...selection.images.values()].find((image) => image.observe);
    this.origins = selection.origins;
    this.frames = selection.frames;
    this.observe = live?.observe?.bind(live);
    this.selection = selection;
    this.settings = settings;
  }

  get animation(): SourceAnimation | undefined {
    const { clip } = this.selection;
    if (!clip) return undefined;
    const { fps, repeat = clip.repeat } = this.settings;
    return { id: clip, fps, finite: fps !== 0 && !!repeat && repeat < Infinity };
  }

  at(time: number): Snapshot {
    const { clip, frame: still } = this.selection;
    if (!clip) return this.#listedSnapshot(still);
    const { frame, wait, ended } = playhead(clip, time, this.settings.fps, this.settings.repeat);
    const snapshot = this.#listedSnapshot(frame);
    snapshot.nextChange = wait < Infinity ? wait : undefined;
    snapshot.ended = ended;
    return snapshot;
  }

  /** A format may have more to do, such as masking or decoding. `image` is that of the frame's page. */
  protected snapshotOf(frame: Frame, image: SourceImage): FrameSnapshot {
    return new FrameSnapshot(image, frame, this.settings);
  }

  #listedSnapshot(frame: Frame): FrameSnapshot {
    const snapshot = this.snapshotOf(frame, this.selection.images.get(frame.page)!);
    snapshot.frame = frame;
    return snapshot;
  }
}

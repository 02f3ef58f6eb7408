import type { Bitmap } from '../../../bitmap.js';
import { FrameSnapshot, type SourceImage } from '../../../image-source.js';
import { wholeFrame } from '../../../pixels.js';
import { playhead } from '../../../playhead.js';
import type { LoadedSheet } from '../../../sheet-format.js';
import { type Selection, type SheetSettings, SheetSource } from '../../../sheet-source.js';
import type { Frame } from '../../../sheet.js';
import type { Snapshot } from '../../../source.js';
import { type Animation, shownDuration } from './animation.js';
import type { FrameStore, Decoded } from './frame-store.js';

/** What all elements that show one animated image share. */
interface Shared {
  /** How messages about it begin. */
  name: string;
  store: FrameStore;
  indexes: ReadonlyMap<Frame, number>;
  /**
   * The frame that each element last got, by its settings, which outlive a change of `frame`. It
   * shows until the next is decoded, even if the store has dropped it.
   */
  latest: WeakMap<SheetSettings, Decoded>;
}

/** Frames that are decoded as they are needed, and one step ahead. */
class AnimatedImageSource extends SheetSource {
  readonly #shared: Shared;
  /** The index of the frame that the element last lacked. */
  #wanted = 0;
  #decoding?: Promise<void>;
  #decodingIndex?: number;
  /** The decoding that waits for `#decoding`. */
  #following?: Promise<void>;
  /** The next frame, held here so that other elements' frames cannot evict it before it is due. */
  #prefetched?: { index: number; bitmap?: Bitmap };
  #problem?: string;

  constructor(selection: Selection, settings: SheetSettings, shared: Shared) {
    super(selection, settings);
    this.#shared = shared;
  }

  override at(time: number): Snapshot {
    const snapshot = super.at(time);
    if (snapshot.nextChange && !snapshot.pending) this.#prefetch(time, snapshot.nextChange);
    return snapshot;
  }

  protected override snapshotOf(frame: Frame, image: SourceImage): FrameSnapshot {
    const { store, indexes, latest } = this.#shared;
    const index = indexes.get(frame)!;
    const prefetched = this.#prefetched?.index === index ? this.#prefetched.bitmap : undefined;
    const stored = store.peek(index) ?? prefetched;
    if (stored) latest.set(this.settings, { index, bitmap: stored });

    // The image itself is its first frame.
    const shown = this.#problem ? undefined : latest.get(this.settings);
    const { bitmap } = shown ?? image;
    const size = image.size ?? [image.bitmap.width, image.bitmap.height];
    const snapshot = new FrameSnapshot({ bitmap, size }, wholeFrame(bitmap), this.settings);
    if (this.#problem) {
      snapshot.problem = this.#problem;
    } else if (shown?.index !== index) {
      this.#wanted = index;
      snapshot.pending = this.#decodeWanted();
    }
    return snapshot;
  }

  /** One frame is decoded at a time, and then the last that was asked for: a slow element skips frames. */
  #decodeWanted(): Promise<void> {
    if (!this.#decoding) {
      this.#decoding = this.#decode(this.#wanted);
      this.#decodingIndex = this.#wanted;
    }
    if (this.#decodingIndex === this.#wanted) return this.#decoding;
    this.#following ??= this.#decoding.then(() => {
      this.#following = undefined;
      return this.#decodeWanted();
    });
    return this.#following;
  }

  async #decode(index: number): Promise<void> {
    const { name, store, latest } = this.#shared;
    try {
      const bitmap = await store.decode(index, latest.get(this.settings));
      latest.set(this.settings, { index, bitmap });
    } catch {
      this.#problem = `${name}: this browser cannot decode it as far as frame ${index}. Export it again.`;
    }
    this.#decoding = undefined;
  }

  #prefetch(time: number, wait: number): void {
    const { fps, repeat } = this.settings;
    const { frame: next } = playhead(this.selection.clip!, time + wait, fps, repeat);
    const { store, indexes, latest } = this.#shared;
    const index = indexes.get(next)!;
    if (this.#problem || index === this.#prefetched?.index) return;
    const prefetched = { index };
    this.#prefetched = prefetched;
    store.decode(index, latest.get(this.settings)).then(
      (bitmap) => Object.assign(prefetched, { bitmap }),
      // A failure is reported when the frame is due.
      () => {},
    );
  }
}

/** An animated image as a sheet, whose one animation is `all`. */
export function animatedSheet(name: string, animation: Animation, store: FrameStore): LoadedSheet {
  const { width, height, patches, plays } = animation;
  const place = { page: {}, x: 0, y: 0, width, height, turn: 0 } as const;
  const untrimmed = { left: 0, top: 0, fullWidth: width, fullHeight: height };
  const frames = patches.map((patch): Frame => ({
    name: '',
    ...place,
    ...untrimmed,
    duration: shownDuration(patch),
  }));
  const indexes = new Map(frames.map((frame, i) => [frame, i]));
  const shared: Shared = { name, store, indexes, latest: new WeakMap() };
  return {
    frames,
    clips: new Map([['all', { frames, repeat: plays }]]),
    createSource: (selection, settings) => new AnimatedImageSource(selection, settings, shared),
  };
}

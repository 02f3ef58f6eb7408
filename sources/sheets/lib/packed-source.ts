import type { Bitmap } from '../../bitmap.js';
import { FrameSnapshot, type ImageSettings, type SourceImage } from '../../image-source.js';
import type { Size } from '../../scene.js';
import type { LoadedSheet } from '../../sheet-format.js';
import { type Selection, type SheetSettings, SheetSource } from '../../sheet-source.js';
import type { Clip, Frame, Page } from '../../sheet.js';
import { refuse } from './checks.js';
import { CutOut, needsCutOut } from './cut-out.js';
import { relocate } from './relocate.js';
import { farCorner, isResized, liesWithin, scaleFrame, scaleInsets } from './resizing.js';

/** A frame in the pixels of its page's image, and its own copy of them if it needs one. */
interface Located {
  frame: Frame;
  cutOut?: CutOut;
}

/** One page with one image. All elements that show the two share it. */
class PageImage {
  /** The declared size, where the image was resized. */
  readonly resizedFrom?: Size;
  readonly #bitmap: Bitmap;
  readonly #located = new Map<Frame, Located>();

  constructor(page: Page, bitmap: Bitmap, allFrames: readonly Frame[]) {
    const frames = allFrames.filter((frame) => frame.page === page);
    if (page.size && isResized(bitmap, page.size, frames)) this.resizedFrom = page.size;
    this.#bitmap = bitmap;
  }

  checkBounds(frame: Frame): void {
    const { width, height } = this.#bitmap;
    if (liesWithin(frame, this.resizedFrom ?? [width, height])) return;
    const [right, bottom] = farCorner(frame);
    refuse(
      `Frame "${frame.name}" lies outside its image: it runs from ${frame.x}, ${frame.y} ` +
        `to ${right}, ${bottom}, but the image is ${width} × ${height}`,
      'Export the sheet and its image together.',
    );
  }

  locate(listed: Frame): Located {
    const known = this.#located.get(listed);
    if (known) return known;
    const frame = this.resizedFrom ? scaleFrame(listed, this.resizedFrom, this.#bitmap) : listed;
    const cutOut = needsCutOut(frame) ? new CutOut(frame, this.#bitmap) : undefined;
    const located = { frame, cutOut };
    this.#located.set(listed, located);
    return located;
  }
}

const pageImages = new WeakMap<Page, WeakMap<Bitmap, PageImage>>();

function pageImageOf(page: Page, bitmap: Bitmap, allFrames: readonly Frame[]): PageImage {
  const byBitmap = pageImages.get(page) ?? new WeakMap<Bitmap, PageImage>();
  const pageImage = byBitmap.get(bitmap) ?? new PageImage(page, bitmap, allFrames);
  pageImages.set(page, byBitmap.set(bitmap, pageImage));
  return pageImage;
}

/** An element's `slice` is in the sheet's pixels, as the sheet's own insets are. */
function scaleSettings(settings: ImageSettings, listed: Frame, scaled: Frame): ImageSettings {
  const { scale, slice, sliceRepeat } = settings;
  if (!slice || slice === 'own') return settings;
  return { scale, sliceRepeat, slice: scaleInsets(slice, listed, scaled) };
}

/** Frames that a packer laid out: their image may have been resized, and they may have meshes. */
class PackedSource extends SheetSource {
  readonly #pages = new Map<Page, PageImage>();

  constructor(selection: Selection, settings: SheetSettings, allFrames: readonly Frame[]) {
    super(selection, settings);
    for (const [page, { bitmap }] of selection.images) {
      this.#pages.set(page, pageImageOf(page, bitmap, allFrames));
    }
    for (const frame of selection.clip?.frames ?? [selection.frame]) {
      this.#pages.get(frame.page)!.checkBounds(frame);
    }
  }

  protected override snapshotOf(listed: Frame, image: SourceImage): FrameSnapshot {
    const page = this.#pages.get(listed.page)!;
    const { frame, cutOut } = page.locate(listed);
    if (frame === listed && !cutOut) return super.snapshotOf(listed, image);

    // The frame keeps its natural size, however its pixels were scaled and rounded.
    const sheetSize = page.resizedFrom ?? [image.bitmap.width, image.bitmap.height];
    const shownSize = image.size ?? sheetSize;
    const scaleX = (shownSize[0] / sheetSize[0]) * (listed.fullWidth / frame.fullWidth);
    const scaleY = (shownSize[1] / sheetSize[1]) * (listed.fullHeight / frame.fullHeight);

    const { bitmap } = cutOut ?? image;
    const placed: SourceImage = {
      bitmap,
      size: [bitmap.width * scaleX, bitmap.height * scaleY],
      refresh: () => (cutOut ? cutOut.refresh(image) : image.refresh?.()),
    };
    const settings = scaleSettings(this.settings, listed, frame);
    return new FrameSnapshot(placed, cutOut?.frame ?? frame, settings);
  }
}

export function sheetOf(
  frames: readonly Frame[],
  clips: ReadonlyMap<string, Clip> = new Map(),
  aliases?: ReadonlyMap<string, Frame>,
): LoadedSheet {
  return {
    frames,
    clips,
    aliases,
    relocate,
    createSource: (selection, settings) => new PackedSource(selection, settings, frames),
  };
}

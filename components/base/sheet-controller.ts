import type { ReactiveController } from '@lit/reactive-element';
import { renderer } from '../../renderer/display/renderer.js';
import type { Bitmap } from '../../sources/bitmap.js';
import { type Grid, gridSheet, isGrid } from '../../sources/grid.js';
import { ImageSource, type SourceImage } from '../../sources/image-source.js';
import { loadSheet } from '../../sources/load-sheet.js';
import type { LoadedSheet, OpenedImage, SheetFiles } from '../../sources/sheet-format.js';
import type { SheetSettings } from '../../sources/sheet-source.js';
import type { Source } from '../../sources/source.js';
import type { Host } from '../controllers/host.js';
import type { Loads } from '../controllers/loads.js';
import { perOwner } from '../dom/per-owner.js';
import { selectFrames } from './select-frames.js';
import { onSheetFormat, sheetFormats } from './sheet-formats.js';

export interface SheetOptions {
  settings: SheetSettings & Grid;
  /** A format has been imported, so what was refused may now be read. */
  onFormat(): void;
}

/** `all`, or an index or a range that goes beyond frame 0. */
const BEYOND_FIRST_FRAME = /^(all|[-0\s]*[1-9][-\d\s]*)$/i;

// Elements that ask alike get the same grid, so an animation that is asked for again goes on.
const gridsOf = perOwner<Bitmap, Map<string, LoadedSheet>>(() => new Map());

function gridOf(bitmap: Bitmap, grid: Grid): LoadedSheet {
  const grids = gridsOf(bitmap);
  const shape = [
    grid.columns ?? 1,
    grid.rows ?? 1,
    grid.cellSize,
    grid.cellGap,
    grid.cellMargin,
  ].join(' ');
  if (!grids.has(shape)) grids.set(shape, gridSheet([bitmap.width, bitmap.height], grid));
  return grids.get(shape)!;
}

async function openImage(
  url: string,
  crossOrigin: string | null,
  signal: AbortSignal,
): Promise<OpenedImage> {
  const format = await sheetFormats.get('animated-image');
  if (!format?.openImage) {
    throw new Error(
      'For the frames of an animated image, import "fx-elements/sheets/animated-image". ' +
        'For a grid, set columns and rows.',
    );
  }
  const memoryBudget = (): number => renderer().gpu.settings.memoryBudget;
  return format.openImage({ url, crossOrigin, memoryBudget, signal });
}

/** Finds an element's frames: in its sheet, in a grid of its image, or in the image's own file. */
export class SheetController implements ReactiveController {
  /** The `sheet` property, where it is parsed JSON. */
  data?: object;
  files?: SheetFiles;
  readonly #host: Host;
  readonly #options: SheetOptions;
  /** The key of the sheet's load. It stays the same object while its two parts do. */
  #request?: { file: string | object; files?: SheetFiles };
  #stopAwaitingFormats?: () => void;

  constructor(host: Host, options: SheetOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isSet(): boolean {
    return !!(this.data ?? this.#text('sheet'));
  }

  hostUpdated(): void {
    if (this.#host.isConnected && (this.isSet || this.#choice)) {
      this.#stopAwaitingFormats ??= onSheetFormat(this.#options.onFormat);
    }
  }

  hostDisconnected(): void {
    this.#stopAwaitingFormats?.();
    this.#stopAwaitingFormats = undefined;
  }

  /** Asks for the sheet, so that it loads beside the image. */
  load(loads: Loads): LoadedSheet | undefined {
    if (!this.isSet) return undefined;
    const { files } = this;
    const file = this.data ?? loads.absolute(this.#text('sheet')!);
    if (this.#request?.file !== file || this.#request.files !== files) {
      this.#request = { file, files };
    }
    const start = (signal: AbortSignal): Promise<LoadedSheet> =>
      loadSheet(file, this.#host.baseURI, sheetFormats, { files, signal });
    return loads.get(this.#request, start);
  }

  /** `sheet` is what {@link load} gave, and `image` that of `src` or a child, if there is one. */
  select(
    sheet: LoadedSheet | undefined,
    image: SourceImage | undefined,
    loads: Loads,
  ): Source | undefined {
    if (this.isSet) return sheet && this.#sourceOf(sheet, image, loads);
    if (!image) return undefined;

    const { settings } = this.#options;
    if (isGrid(settings)) return this.#sourceOf(gridOf(image.bitmap, settings), image, loads);
    const opened = this.#choice ? this.#openImage(image.bitmap, loads) : undefined;
    if (!opened) return new ImageSource(image, settings);
    return this.#sourceOf(opened.sheet ?? gridOf(image.bitmap, {}), image, loads);
  }

  /** What chooses among the frames. */
  get #choice(): string | undefined {
    return this.#text('animation') || this.#text('frame');
  }

  #text(attribute: string): string | undefined {
    return this.#host.getAttribute(attribute)?.trim();
  }

  /** Gives nothing while the file loads, or if it fails. It is not read where one frame will do. */
  #openImage({ source, vector }: Bitmap, loads: Loads): OpenedImage | undefined {
    const mayBeAnimated = 'naturalWidth' in source && !vector;
    if (!mayBeAnimated || !BEYOND_FIRST_FRAME.test(this.#choice!)) return {};
    const crossOrigin = this.#host.getAttribute('crossorigin');
    const url = source.currentSrc;
    return loads.get(`frames ${crossOrigin} ${url}`, (signal) =>
      openImage(url, crossOrigin, signal),
    );
  }

  #sourceOf(sheet: LoadedSheet, image: SourceImage | undefined, loads: Loads): Source | undefined {
    const [frame, animation] = [this.#text('frame'), this.#text('animation')];
    const selection = selectFrames(sheet, { image, frame, animation, files: this.files }, loads);
    // A grid is no new file, and nor are an image's own frames.
    const origins = [image?.bitmap, this.isSet && sheet].filter(Boolean);
    return selection && sheet.createSource({ ...selection, origins }, this.#options.settings);
  }
}

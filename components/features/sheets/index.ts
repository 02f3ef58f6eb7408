// `sheet`, `columns`, `frame` and their kin: an element's frames, and their animation.
import { renderer } from '../../../renderer/display/renderer.js';
import type { Bitmap } from '../../../sources/bitmap.js';
import { type Grid, gridSheet, isGrid } from '../../../sources/grid.js';
import { ImageSource, type SourceImage } from '../../../sources/image-source.js';
import { Load } from '../../../sources/load-cache.js';
import { loadSheet } from '../../../sources/load-sheet.js';
import { requestKey, type RequestOptions } from '../../../sources/request.js';
import type { LoadedSheet, OpenedImage, SheetFiles } from '../../../sources/sheet-format.js';
import type { Snapshot, Source } from '../../../sources/source.js';
import type {
  Feature,
  FeatureContext,
  FeatureDefinition,
  ImageProvider,
} from '../../core/feature.js';
import type { Loads } from '../../core/loads.js';
import { perOwner } from '../../dom/per-owner.js';
import { type CuedClip, parseCues } from './cues.js';
import { onSheetFormat, sheetFormats } from './formats.js';
import { PlayedAnimation } from './played-animation.js';
import { Playhead } from './playhead.js';
import { selectFrames } from './select-frames.js';

/** The properties that can hold more than an attribute does. */
interface SheetHost {
  readonly sheet?: string | object | null;
  readonly sheetFiles?: SheetFiles | null;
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
  { crossOrigin = null, referrerPolicy }: RequestOptions,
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
  return format.openImage({ url, crossOrigin, referrerPolicy, memoryBudget, signal });
}

/** Whether a child image is another picture than the sheet's, which has one of its own. */
function isPoster(url: string, { frames }: LoadedSheet): boolean {
  const { image, spare, problem } = frames[0].page;
  return !!image && !problem && url !== image && url !== spare;
}

/** Finds an element's frames: in its sheet, in a grid of its image, or in the image's own file. */
export class Sheets implements Feature {
  readonly #context: FeatureContext;
  readonly #playhead: Playhead;
  /** The key of the sheet's load. It stays the same object while its parts do. */
  #request?: { file: string | object; files?: SheetFiles; referrerPolicy?: string };
  #stopAwaitingFormats?: () => void;
  readonly #cuedClips = new WeakMap<Source, CuedClip>();
  readonly #played: PlayedAnimation;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#playhead = new Playhead(context);
    this.#played = new PlayedAnimation(context, () => this.#playhead.rewind());
  }

  /** For `playAnimation()`. */
  play(name: string, repeat?: number): Promise<boolean> {
    return this.#played.start(name, repeat);
  }

  attributeChanged(name: string): void {
    if (name === 'animation') this.#played.cancel();
  }

  hostConnected(): void {
    // What was refused may be read once its format has been imported.
    this.#stopAwaitingFormats ??= onSheetFormat(() => this.#context.retryFailed());
  }

  hostUpdate(): void {
    if (!this.#context.source) this.#playhead.stop();
    this.#played.review();
  }

  hostDisconnected(): void {
    this.#played.cancelIfRemoved();
    this.#playhead.stop();
    this.#stopAwaitingFormats?.();
    this.#stopAwaitingFormats = undefined;
  }

  seeked(): void {
    this.#playhead.seek();
  }

  snapshotOf(source: Source, now: number): Snapshot {
    this.#played.beforeRead(source);
    const snapshot = this.#playhead.read(source, now, this.#cuedClips.get(source));
    this.#played.afterRead(source, snapshot);
    return snapshot;
  }

  providesSource(image?: ImageProvider): boolean {
    return !!(this.#file || image);
  }

  selectSource(loads: Loads, provider?: ImageProvider): Source | undefined {
    const file = this.#file;
    const sheet = file ? this.#loadSheet(file, loads) : undefined;
    if (file && provider?.childUrl !== undefined) {
      if (!sheet) return undefined;
      if (this.#text('src') || isPoster(provider.childUrl, sheet))
        return this.#withoutChild(sheet, loads);
    }
    const image = provider?.load(loads);
    if (provider && !image) return undefined;
    if (file) return sheet && this.#sourceOf(sheet, image, loads);

    const { settings } = this.#context;
    const { bitmap } = image!;
    if (isGrid(settings)) return this.#sourceOf(gridOf(bitmap, settings), image, loads);
    const opened = this.#choice ? this.#openImage(bitmap, loads) : undefined;
    if (!opened) return new ImageSource(image!, settings);
    return this.#sourceOf(opened.sheet ?? gridOf(bitmap, {}), image, loads);
  }

  /** The sheet's URL as it is written, or its parsed JSON. */
  get #file(): string | object | undefined {
    const { sheet } = this.#context.host as SheetHost;
    return (typeof sheet === 'string' ? sheet.trim() : sheet) || undefined;
  }

  get #files(): SheetFiles | undefined {
    return (this.#context.host as SheetHost).sheetFiles ?? undefined;
  }

  /** What chooses among the frames. */
  get #choice(): string | undefined {
    return this.#played.name ?? (this.#text('animation') || this.#text('frame'));
  }

  #text(attribute: string): string | undefined {
    return this.#context.host.getAttribute(attribute)?.trim();
  }

  #loadSheet(file: string | object, loads: Loads): LoadedSheet | undefined {
    const { host, settings } = this.#context;
    const { referrerPolicy } = settings;
    const files = this.#files;
    const old = this.#request;
    if (old?.file !== file || old.files !== files || old.referrerPolicy !== referrerPolicy) {
      this.#request = { file, files, referrerPolicy };
    }
    const load = (source: string | object): Load<LoadedSheet> =>
      new Load((signal) =>
        loadSheet(source, host.baseURI, sheetFormats, { files, referrerPolicy, signal }),
      );
    if (typeof file === 'string') return loads.useUrl(this.#request, file, load);
    return loads.use(this.#request, () => load(file));
  }

  /** Gives nothing while the file loads, or if it fails. It is not read where one frame will do. */
  #openImage({ source }: Bitmap, loads: Loads): OpenedImage | undefined {
    const mayBeAnimated = 'naturalWidth' in source;
    if (!mayBeAnimated || !BEYOND_FIRST_FRAME.test(this.#choice!)) return {};
    // The file is asked for with the options that have brought its first frame.
    const url = source.currentSrc;
    return loads.use(
      `frames ${requestKey(url, source)}`,
      () => new Load((signal) => openImage(url, source, signal)),
    );
  }

  /** The child is a poster, which shows by itself until there is a picture. */
  #withoutChild(sheet: LoadedSheet, loads: Loads): Source | undefined {
    const src = this.#text('src');
    if (!src) return this.#sourceOf(sheet, undefined, loads);
    const bitmap = loads.image(src);
    return bitmap && this.#sourceOf(sheet, { bitmap }, loads);
  }

  #sourceOf(sheet: LoadedSheet, image: SourceImage | undefined, loads: Loads): Source | undefined {
    this.#played.check(sheet);
    const settings = this.#played.settings ?? this.#context.settings;
    const [frame, animation] = [this.#text('frame'), this.#played.name ?? this.#text('animation')];
    const request = { image, frame, animation, files: this.#files, options: settings };
    const selection = selectFrames(sheet, request, loads);
    if (!selection) return undefined;
    // A grid is no new file, and nor are an image's own frames.
    const origins = [image?.bitmap, this.#file && sheet].filter(Boolean);
    const source = sheet.createSource({ ...selection, origins }, settings);
    this.#played.select(source);

    const { clip } = selection;
    const names = parseCues(this.#text('cues') ?? '', sheet, loads.problems);
    if (clip && names.size) this.#cuedClips.set(source, { clip, settings, names });
    return source;
  }
}

export default {
  name: 'sheets',
  create: (context) => new Sheets(context),
} satisfies FeatureDefinition;

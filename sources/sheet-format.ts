import type { RequestOptions } from './request.js';
import type { Selection, SheetSettings } from './sheet-source.js';
import type { Sheet } from './sheet.js';
import type { Source } from './source.js';

export const MAX_FRAMES = 100_000;

/** A sheet as it arrived. */
export interface SheetFile {
  /** What the file's paths are relative to. */
  base: string;
  /** The file's own URL. Absent for parsed JSON and for `data:` and `blob:` URLs, which have no neighbours. */
  url?: string;
  /** Empty for parsed JSON. */
  text: string;
  json?: unknown;
}

/** The `sheetFiles` property: URLs by the names that a sheet knows. */
export type SheetFiles = Readonly<Record<string, string | URL>>;

/** A sheet brings the code that shows it, so a page pays for meshes or decoders only with a format. */
export interface LoadedSheet extends Sheet {
  /** Throws where the selected frames cannot be shown. */
  createSource(selection: Selection, settings: SheetSettings): Source;
  /** Where `files` has put a file that the sheet names, if anywhere. The result may be relative. */
  relocate?(url: string, files: SheetFiles): string | undefined;
}

/** What one file holds. */
export interface SheetPart extends LoadedSheet {
  /** Joins the files that this one links to. `open` gives the part at a URL, without following its links. */
  join?(open: (url: string) => Promise<SheetPart>): Promise<LoadedSheet>;
}

export interface ImageRequest extends RequestOptions {
  /** Absolute. */
  url: string;
  /** The page's present budget, in bytes. */
  memoryBudget(): number;
  signal?: AbortSignal;
}

export interface OpenedImage {
  /** Absent for a still image. */
  sheet?: LoadedSheet;
}

/** A format reads either a file that describes images, or an image that has frames of its own. */
export interface SheetFormat {
  /** As in `fx-elements/sheets/NAME`. */
  name: string;
  /** Throws the cause and cure of a fault; the caller adds the file's name. */
  read?(file: SheetFile): SheetPart;
  openImage?(request: ImageRequest): Promise<OpenedImage>;
}

export interface SheetFormats {
  /** A format that is imported, or that the autoloader is fetching. */
  get(name: string): SheetFormat | undefined | Promise<SheetFormat | undefined>;
}

import type { Sheet } from './sheet.js';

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

/** What one file holds. */
export interface SheetPart extends Sheet {
  /** Joins the files that this one links to. `open` gives the part at a URL, without following its links. */
  join?(open: (url: string) => Promise<SheetPart>): Promise<Sheet>;
}

export interface SheetFormat {
  /** As in `fx-elements/sheets/NAME`. */
  name: string;
  /** Throws the cause and cure of a fault; the caller adds the file's name. */
  read(file: SheetFile): SheetPart;
}

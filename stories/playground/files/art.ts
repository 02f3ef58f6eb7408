// A look's picture, matched with the files that are here.
import type { Sheet } from '../../../sources/sheet.js';
import type { OwnFile, Picture } from '../model/look.js';
import { SAMPLE_PICTURES } from '../model/samples.js';
import { framesOfImage } from './frames.js';
import { openSheet } from './sheets.js';
import { baseName, urlOf } from './urls.js';

export interface Art {
  /** What shows. Every file that it needs is among `files`. */
  picture: Picture;
  files: readonly OwnFile[];
  /** The names of those that it needs. */
  uses: readonly string[];
  /** The image of a sheet's first page. A `blob:` sheet has no folder to find it in. */
  firstImage?: string;
  sheetFiles?: Readonly<Record<string, string>>;
  /** Its frames, if it has several. */
  sheet?: Sheet;
  /** Why a sample stands in for the look's picture. */
  notice?: string;
}

const list = new Intl.ListFormat('en');

function standIn(files: readonly OwnFile[], notice?: string): Art {
  const picture = SAMPLE_PICTURES.Fox;
  return { picture, files, uses: [picture.src], notice };
}

function awaiting(files: readonly OwnFile[], who: string, missing: string[]): Art {
  const names = list.format(missing.slice(0, 6));
  const pronoun = missing.length > 1 ? 'them' : 'it';
  return standIn(files, `${who} needs ${names}. Until you add ${pronoun}, a sample stands in.`);
}

async function sheetArt(name: string, picture: Picture, files: readonly OwnFile[]): Promise<Art> {
  const { sheet, uses, missing, firstImage, needsSrc } = await openSheet(name, files, picture.src);
  if (missing.length) return awaiting(files, name, missing);
  return {
    picture: { ...picture, src: needsSrc ? firstImage : undefined },
    files,
    uses,
    firstImage,
    sheetFiles: Object.fromEntries(uses.map((used) => [baseName(used), urlOf(used, files)!])),
    sheet,
  };
}

export async function findArt(picture: Picture, files: readonly OwnFile[]): Promise<Art> {
  const { src, sheet } = picture;
  const missing = [sheet ?? [], src ?? []].flat().filter((name) => !urlOf(name, files));
  if (missing.length) return awaiting(files, 'This look', missing);
  if (sheet) {
    return sheetArt(sheet, picture, files).catch((error: Error) =>
      standIn(files, `Cannot show ${sheet}: ${error.message}`),
    );
  }
  if (!src) return standIn(files);
  // The element tells what is wrong with a grid or an animation.
  const frames = await framesOfImage(urlOf(src, files)!, picture).catch(() => undefined);
  if (frames && frames.frames.length > 1) return { picture, files, uses: [src], sheet: frames };
  // These have no control now. The look keeps them, for a grid that is being typed anew.
  const whole = { ...picture, frame: undefined, animation: undefined, fps: undefined };
  return { picture: whole, files, uses: [src] };
}

// What to show once files have come, in whatever order.
import type { Sheet } from '../../../sources/sheet.js';
import { mapNames } from '../model/effects.js';
import type { OwnFile, Picture, Work } from '../model/look.js';
import { animationNames, framesOfImage } from './frames.js';
import { isImage, isPixelArt, openImage } from './images.js';
import { type OpenedSheet, openSheet } from './sheets.js';
import { objectUrl, urlOf } from './urls.js';

/** Larger art is scaled down to `shown`, at which the effects' lengths suit it. */
const SIDES = { largest: 640, shown: 480 };

interface Candidate extends OpenedSheet {
  name: string;
}

/** The pictures whose settings are the playground's own. An edit makes a new object, which is not. */
const guesses = new WeakSet<Picture>();

export const isGuess = (picture: Picture): boolean => guesses.has(picture);

function guess(picture: Picture): Picture {
  guesses.add(picture);
  return picture;
}

export const altOf = (name: string): string => name.replace(/\.\w+$/, '').replace(/[-_]+/g, ' ');

async function sizeOf(file: OwnFile): Promise<number[]> {
  const { naturalWidth, naturalHeight } = await openImage(file);
  return [naturalWidth, naturalHeight];
}

async function sizing(size: number[], image?: OwnFile): Promise<Picture> {
  const side = Math.max(...size);
  if (side > SIDES.largest) return { scale: String(Number((SIDES.shown / side).toPrecision(2))) };
  return image && (await isPixelArt(image)) ? { pixelated: '' } : {};
}

async function imagePicture(file: OwnFile): Promise<Picture> {
  const frames = await framesOfImage(objectUrl(file), {}).catch(() => undefined);
  return guess({
    src: file.name,
    alt: altOf(file.name),
    ...(frames && { animation: 'all' }),
    ...(await sizing(await sizeOf(file), file)),
  });
}

/** An image that the sheet knows by another name. Its size must be the one that is declared. */
async function renamedImage(sheet: Sheet, images: OwnFile[]): Promise<OwnFile | undefined> {
  const declared = sheet.frames[0].page.size;
  for (const image of images) {
    if (!declared || `${await sizeOf(image)}` === `${declared}`) return image;
  }
  return undefined;
}

async function sheetPicture(
  { name, sheet, uses, firstImage }: Candidate,
  files: readonly OwnFile[],
  added: readonly OwnFile[],
): Promise<Picture> {
  const [{ fullWidth, fullHeight, page }] = sheet.frames;
  // With no size to go by, an image from earlier is more likely another picture.
  const unused = (page.size ? files : added).filter(
    (file) => isImage(file) && !uses.includes(file.name),
  );
  const renamed = firstImage ? undefined : await renamedImage(sheet, unused.toReversed());
  const image = renamed ?? files.find((file) => file.name === firstImage);
  const [animation] = animationNames(sheet);
  return guess({
    sheet: name,
    alt: altOf(name),
    ...(renamed && { src: renamed.name }),
    ...(animation && { animation }),
    ...(await sizing([fullWidth, fullHeight], image)),
  });
}

async function openSheets(files: readonly OwnFile[]): Promise<Candidate[]> {
  const outcomes = await Promise.allSettled(
    files
      .filter((file) => !isImage(file))
      .map(async ({ name }) => ({ name, ...(await openSheet(name, files)) })),
  );
  return outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
}

/** The picture that one of the user's files makes. */
export async function pictureOf(file: OwnFile, files: readonly OwnFile[]): Promise<Picture> {
  if (isImage(file)) return imagePicture(file);
  return sheetPicture({ name: file.name, ...(await openSheet(file.name, files)) }, files, []);
}

/** Whether the file is a newer copy of the picture's image, or the one that a link left behind. */
async function continues(file: OwnFile, { look, files }: Work): Promise<boolean> {
  if (file.name !== look.picture.src) return false;
  const earlier = files.find(({ name }) => name === file.name);
  return !earlier || `${await sizeOf(earlier)}` === `${await sizeOf(file)}`;
}

async function pictureWith(
  before: Work,
  files: readonly OwnFile[],
  added: readonly OwnFile[],
): Promise<Picture> {
  const { picture } = before.look;
  const sheets = await openSheets(files);
  const current = sheets.find(({ name }) => name === picture.sheet);
  const takesNew = ({ uses }: Candidate): boolean => added.some(({ name }) => uses.includes(name));
  // Of linked sheets, the one that leads to the most files.
  const [best] = [...new Set([current ?? [], sheets].flat())]
    .filter(takesNew)
    .sort((a, b) => b.uses.length - a.uses.length);

  // Until a link's sheet has come, nothing says which files are its own.
  if (picture.sheet && !urlOf(picture.sheet, files)) return picture;
  if (best && best !== current) return sheetPicture(best, files, added);
  if (current && (best || !current.firstImage)) {
    const fresh = await sheetPicture(current, files, added);
    // An image that stood in for the first page may have proved to be another page's.
    const standIn = current.uses.some((name) => name === picture.src) ? undefined : picture.src;
    const src = current.firstImage ? undefined : (fresh.src ?? standIn);
    if (best || added.some(({ name }) => name === src)) {
      return isGuess(picture) ? guess({ ...fresh, src }) : { ...picture, src };
    }
  }
  for (const file of added) if (await continues(file, before)) return picture;
  return pictureOf(added[0], files);
}

/**
 * `files` holds `added`. A picture that stays keeps its settings. There is none where all that has
 * come is for the effects' image parameters.
 */
export async function choosePicture(
  before: Work,
  files: readonly OwnFile[],
  added: readonly OwnFile[],
): Promise<Picture | undefined> {
  const maps = mapNames(before.look);
  const art = added.filter(({ name }) => name === before.look.picture.src || !maps.includes(name));
  return art.length ? pictureWith(before, files, art) : undefined;
}

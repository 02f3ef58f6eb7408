// Reads a sheet with the library's own readers, and matches the files that it names with those that
// are here. It follows no URL: a sheet may be a stranger's.
import { sheetFormats } from '../../../components/features/sheets/formats.js';
import { fetchFile, read } from '../../../sources/load-sheet.js';
import type { SheetPart } from '../../../sources/sheet-format.js';
import type { Page, Sheet } from '../../../sources/sheet.js';
import type { OwnFile } from '../model/look.js';
import { SAMPLE_FILES } from '../model/samples.js';
import { baseName, urlOf } from './urls.js';

/** Files are read as if they lay side by side in this folder, as they will in the user's project. */
const FOLDER = 'file:///project/';

export interface OpenedSheet {
  /** While a linked file is missing, only its own frames. */
  sheet: Sheet;
  /** The files that it takes, itself included. */
  uses: string[];
  missing: string[];
  /** The file of the first page, for which `src` can stand in. */
  firstImage?: string;
  /** A page would not find that file without `src`: the sheet has another name or place for it. */
  needsSrc: boolean;
}

const placeOf = (name: string): string => FOLDER + encodeURIComponent(baseName(name));

function decoded(text: string): string {
  try {
    return decodeURIComponent(text).normalize();
  } catch {
    return text;
  }
}

const nameIn = (url: string): string => decoded(baseName(url.replace(/[?#].*/s, '')));

/** The file that a URL means, found as `sheetFiles` finds it. */
function findFile(url: string, names: readonly string[]): string | undefined {
  const wanted = nameIn(url);
  const alike = names.filter(
    (name) => baseName(name).normalize().toLowerCase() === wanted.toLowerCase(),
  );
  return alike.find((name) => baseName(name).normalize() === wanted) ?? alike[0];
}

/** One file of a sheet. It throws the cause and cure of a fault. */
export async function readPart(name: string, files: readonly OwnFile[]): Promise<SheetPart> {
  const place = placeOf(name);
  const file = await fetchFile(urlOf(name, files)!, place);
  return read({ ...file, base: place, url: place }, sheetFormats);
}

const placesOf = ({ image, spare }: Page): string[] => [image ?? [], spare ?? []].flat();
const isEmbedded = ({ image }: Page): boolean => !!image?.startsWith('data:image/');

/** The URLs that one file links to. Given itself for each, it follows them no further. */
async function linksOf(part: SheetPart): Promise<string[]> {
  const links: string[] = [];
  await part.join?.(async (url) => {
    links.push(url);
    return part;
  });
  return links;
}

/** `src` is an image that the user has chosen for the first page. */
export async function openSheet(
  name: string,
  files: readonly OwnFile[],
  src?: string,
): Promise<OpenedSheet> {
  const neighbours = SAMPLE_FILES.includes(name) ? SAMPLE_FILES : files.map((file) => file.name);
  const uses = new Set(src ? [name, src] : [name]);
  const missing = new Set<string>();

  function take(urls: string[]): string | undefined {
    const found = urls.map((url) => findFile(url, neighbours)).find(Boolean);
    if (found) uses.add(found);
    else missing.add(nameIn(urls[0]));
    return found;
  }

  const root = await readPart(name, files);
  const parts = new Map([[name, root]]);
  // The loop also reaches the parts that it adds.
  for (const part of parts.values()) {
    for (const link of await linksOf(part)) {
      const found = take([link]);
      if (found && !parts.has(found)) parts.set(found, await readPart(found, files));
    }
  }
  const open = async (link: string): Promise<SheetPart> => parts.get(findFile(link, neighbours)!)!;
  const sheet = missing.size ? root : ((await root.join?.(open)) ?? root);

  const frames = [...parts.values()].flatMap((part) => part.frames);
  const [first, ...others] = new Set(frames.map(({ page }) => page));
  const firstImage = src ?? (isEmbedded(first) ? undefined : take(placesOf(first)));
  for (const page of others) if (!isEmbedded(page)) take(placesOf(page));

  const places = placesOf(first).map(decoded);
  const needsSrc = !!firstImage && !places.includes(decoded(placeOf(firstImage)));
  return { sheet, uses: [...uses], missing: [...missing], firstImage, needsSrc };
}

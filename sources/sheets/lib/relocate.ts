// A bundler renames a sheet's files, while the sheet goes on naming them as they were.
import type { SheetFiles } from '../../sheet-format.js';
import { fileName } from './paths.js';

const lastSegment = (path: string): string => fileName(path).normalize();
const asPng = (name: string): string => name.replace(/\.\w+$/, '.png');

function fileNameOf(url: string): string {
  const name = lastSegment(url.replace(/[?#].*/s, ''));
  try {
    return decodeURIComponent(name).normalize();
  } catch {
    return name;
  }
}

/** Keys match by their last path segment, so the result of a glob import will do. */
function keysFor(name: string, files: SheetFiles): string[] {
  const alike = Object.keys(files).filter(
    (key) => lastSegment(key).toLowerCase() === name.toLowerCase(),
  );
  const exact = alike.filter((key) => lastSegment(key) === name);
  return exact.length ? exact : alike;
}

/** A sheet that names no image means the PNG of its own name, which is by now a hashed one. */
function keysForNamesake(name: string, files: SheetFiles): string[] {
  const isSheet = (url: unknown): boolean =>
    typeof url === 'string' && asPng(fileNameOf(url)) === name;
  const sheet = Object.keys(files).find((key) => isSheet(files[key]));
  return sheet ? keysFor(asPng(lastSegment(sheet)), files) : [];
}

export function relocate(url: string, files: SheetFiles): string | undefined {
  const name = fileNameOf(url);
  const named = keysFor(name, files);
  const [key, ...others] = named.length ? named : keysForNamesake(name, files);
  if (!key) return undefined;

  const value = files[key];
  if (typeof value !== 'string' && !(value instanceof URL)) {
    throw new Error(`In sheetFiles, "${key}" is not a URL. Import its URL, not its content.`);
  }
  const rival = others.find((other) => files[other] !== value);
  if (rival) throw new Error(`sheetFiles has both "${key}" and "${rival}". Give it only one.`);
  return String(value);
}

import type { SheetFile } from '../../sheet-format.js';
import type { Page } from '../../sheet.js';
import { refuse } from './checks.js';

const ON_DISK = /^([a-z]:[\\/]|\\\\|file:|~\/|\/(Users|home|Volumes)\/)/i;
const IS_URL = /^(\/|(https?|data|blob):|[a-z-]+:\/\/)/i;

const fileName = (path: string): string => path.split(/[\\/]/).pop()!;

/** Exporters write file paths, in which `#` and `%` are plain characters. A query after the extension is kept. */
export function resolve({ base }: SheetFile, path: string): string {
  if (ON_DISK.test(path)) path = `./${fileName(path)}`;
  if (!IS_URL.test(path)) {
    const [, file, query = ''] = /^(.*?)((?<=\.\w{3,4})\?.*)?$/s.exec(path)!;
    path = `./${file.replace(/[%#?]/g, encodeURIComponent).replaceAll('\\', '/')}${query}`;
  }
  try {
    return new URL(path, base).href;
  } catch {
    refuse(`"${path}" is not a valid path`, 'Correct it.');
  }
}

/** The PNG that has the sheet's own name. */
export function namesake({ url }: SheetFile): string | undefined {
  return url?.replace(/[?#].*/s, '').replace(/(\.[^./]*)?$/, '.png');
}

export function pageOf(file: SheetFile, image: unknown, premultiplied = false): Page {
  const path = typeof image === 'string' ? image.trim() : '';
  if (/\.(pvr|ccz|pvr\.gz|pkm|ktx2?|basis|dds|astc|atf)$/i.test(path)) {
    refuse(`browsers cannot show its image "${path}"`, 'Export it as PNG.');
  }
  if (!path) return { image: namesake(file), premultiplied };
  const page: Page = { image: resolve(file, path), premultiplied };
  // A folder may be one of the artist's, with the image now beside the sheet.
  const beside = /^\w{2,}:/.test(path) ? page.image : resolve(file, fileName(path));
  if (beside !== page.image) page.spare = beside;
  return page;
}

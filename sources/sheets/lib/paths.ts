import type { SheetFile } from '../../sheet-format.js';
import type { Page } from '../../sheet.js';
import { refuse, shorten } from './checks.js';

const ON_DISK = /^([a-z]:[\\/]|\\\\|file:|~\/|\/(Users|home|Volumes)\/)/i;
const IS_URL = /^(\/|(https?|data|blob):|[a-z-]+:\/\/)/i;
const HAS_SCHEME = /^\w{2,}:/;
const GPU_TEXTURE = /\.(pvr|ccz|pvr\.gz|pkm|etc1|z?ktx2?|basis|dds|crn|astc|atf|cim)$/i;

export function fileName(path: string): string {
  return path.split(/[\\/]/).pop()!;
}

/** Exporters write file paths, in which `#` and `%` are plain characters. A query after the extension is kept. */
function toRelativeUrl(path: string): string {
  const [, file, query = ''] = /^(.*?)((?<=\.\w{3,4})\?.*)?$/s.exec(path)!;
  return `./${file.replace(/[%#?]/g, encodeURIComponent).replaceAll('\\', '/')}${query}`;
}

function toUrl(path: string): string {
  if (ON_DISK.test(path)) return toRelativeUrl(fileName(path));
  return IS_URL.test(path) ? path : toRelativeUrl(path);
}

export function resolve({ base }: SheetFile, path: string): string {
  try {
    return new URL(toUrl(path), base).href;
  } catch {
    refuse(`"${path}" is not a valid path`, 'Correct it.');
  }
}

/** The PNG that has the sheet's own name. */
export function namesake({ url }: SheetFile): string | undefined {
  return url?.replace(/[?#].*/s, '').replace(/(\.[^./]*)?$/, '.png');
}

/** What a file says of one of its images. Any of it may be missing or bad. */
interface Declared {
  image: unknown;
  size: number[];
  premultiplied?: boolean;
}

export function pageOf(file: SheetFile, { image, size, premultiplied = false }: Declared): Page {
  const path = typeof image === 'string' ? image.trim() : '';
  const page: Page = { image: path ? resolve(file, path) : namesake(file), premultiplied };

  const [width, height] = size;
  if (width > 0 && height > 0) page.size = [width, height];

  if (GPU_TEXTURE.test(path)) {
    page.problem = `Browsers cannot show the sheet's image "${shorten(path)}". Export it as PNG, and set src to that.`;
  }

  // A folder may be one of the artist's, with the image now beside the sheet.
  if (path && !HAS_SCHEME.test(path)) {
    const beside = resolve(file, fileName(path));
    if (beside !== page.image) page.spare = beside;
  }
  return page;
}

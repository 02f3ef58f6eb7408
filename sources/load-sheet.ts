import type { SheetFile, SheetFormat, SheetPart } from './sheet-format.js';
import type { Sheet } from './sheet.js';
import { weakCache } from './weak-cache.js';

const MAX_BYTES = 32 * 2 ** 20;

type Formats = ReadonlyMap<string, SheetFormat>;

/** What tells the JSON formats apart. */
interface Marks {
  textures?: unknown;
  frames?: Record<string, { duration?: unknown } | null>;
  animations?: unknown;
  meta?: { frameTags?: unknown };
}

const byUrl = weakCache<SheetPart>();
const byObject = new WeakMap<object, SheetPart>();

async function download(url: string, base: string): Promise<SheetFile> {
  const response = await fetch(url).catch(() => {});
  if (!response?.ok)
    throw new Error(`it did not load (${response?.status ?? 'network or CORS'}). Check the URL.`);
  const chunks: BlobPart[] = [];
  const reader = response.body?.getReader();
  for (let size = 0, chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
    if ((size += chunk.length) > MAX_BYTES) {
      void reader!.cancel();
      throw new Error('it is over 32 MB. Split it.');
    }
  }
  const text = (await new Response(new Blob(chunks)).text()).trim();
  // After redirects.
  url = response.url || url;
  return /^(data|blob):/.test(url) ? { base, text } : { base: url, url, text };
}

function formatOf(text: string, json?: Marks): string | undefined {
  if (json?.textures) return 'phaser';
  if (json?.frames) {
    return json.meta?.frameTags || (!json.animations && Object.values(json.frames)[0]?.duration)
      ? 'aseprite'
      : 'texturepacker';
  }
  if (/^bplist|<plist/.test(text)) return 'cocos';
  if (/<TextureAtlas/i.test(text)) return 'starling';
  if (/^[ \t]*(xy|bounds|size)[ \t]*:[ \t]*\d/im.test(text)) return 'libgdx';
}

function read(file: SheetFile, formats: Formats): SheetPart {
  try {
    if (file.text[0] === '{') file.json = JSON.parse(file.text);
  } catch (error) {
    throw new Error(
      `it is cut off or not valid JSON (${(error as Error).message}). Export it again.`,
      { cause: error },
    );
  }
  const name = formatOf(file.text, file.json as Marks | undefined);
  if (!name)
    throw new Error(
      'its format is unknown. Use a JSON, plist, XML or .atlas sprite sheet, in UTF-8.',
    );
  const format = formats.get(name);
  if (!format) throw new Error(`its format is not loaded. Import "fx-elements/sheets/${name}".`);
  return format.read(file);
}

function blame(name: string, cause: unknown): never {
  throw new Error(`Sheet ${name}: ${(cause as Error).message}`, { cause });
}

/** `source` is an absolute URL or parsed JSON. `base` serves the paths of a sheet that has no folder of its own. */
export async function loadSheet(
  source: string | object,
  base: string,
  formats: Formats,
): Promise<Sheet> {
  const open = (url: string): Promise<SheetPart> =>
    byUrl(url, () =>
      download(url, base)
        .then((file) => read(file, formats))
        .catch((error) => blame(`"${url.replace(/^(data:.{30}).*/s, '$1…')}"`, error)),
    );
  let part: SheetPart;
  if (typeof source === 'string') {
    part = await open(source);
  } else {
    try {
      byObject.set(
        source,
        (part = byObject.get(source) ?? read({ base, text: '', json: source }, formats)),
      );
    } catch (error) {
      blame('object', error);
    }
  }
  return part.join?.(open) ?? part;
}

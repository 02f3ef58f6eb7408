import type { SheetFormat, SheetPart } from './sheet-format.js';
import type { Sheet } from './sheet.js';

const MAX_BYTES = 32 * 2 ** 20;

interface Marks {
  textures?: unknown;
  frames?: Record<string, { duration?: unknown } | null>;
  animations?: unknown;
  meta?: { frameTags?: unknown };
}

const byUrl = new Map<string, WeakRef<Promise<SheetPart>>>();
/** Keyed by parsed JSON, and by each loaded part: so `byUrl` remembers a part for as long as anyone uses it. */
const byObject = new WeakMap<object, Promise<SheetPart>>();
const unused = new FinalizationRegistry<string>((url) => byUrl.get(url)?.deref() ?? byUrl.delete(url));

/** The text, and its URL after redirects. */
async function download(url: string): Promise<[string, string]> {
  const response = await fetch(url).catch(() => {});
  if (!response?.ok) throw new Error(`it did not load (${response?.status ?? 'network or CORS'}). Check the URL.`);
  const chunks: BlobPart[] = [];
  const reader = response.body?.getReader();
  for (let size = 0, chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
    if ((size += chunk.length) > MAX_BYTES) {
      void reader!.cancel();
      throw new Error('it is over 32 MB. Split it.');
    }
  }
  return [(await new Response(new Blob(chunks)).text()).trim(), response.url || url];
}

function formatOf(text: string, json?: Marks): string | undefined {
  if (json?.textures) return 'phaser';
  if (json?.frames) {
    return json.meta?.frameTags || !json.animations && Object.values(json.frames)[0]?.duration ? 'aseprite' : 'texturepacker';
  }
  if (/^bplist|<plist/.test(text)) return 'cocos';
  if (/<TextureAtlas/i.test(text)) return 'starling';
  if (/^[ \t]*(xy|bounds|size)[ \t]*:[ \t]*\d/im.test(text)) return 'libgdx';
}

async function read(source: string | object, base: string, formats: ReadonlyMap<string, SheetFormat>): Promise<SheetPart> {
  let json = typeof source === 'string' ? undefined : source;
  try {
    const [text, from] = json ? ['', ''] : await download(source as string);
    const url = /^(?!data:|blob:)./.test(from) ? from : undefined;
    try {
      if (text[0] === '{') json = JSON.parse(text);
    } catch (error) {
      throw new Error(`it is cut off or not valid JSON (${(error as Error).message}). Export it again.`, { cause: error });
    }
    const name = formatOf(text, json);
    if (!name) throw new Error('its format is unknown. Use a JSON, plist, XML or .atlas sprite sheet, in UTF-8.');
    const format = formats.get(name);
    if (!format) throw new Error(`its format is not loaded. Import "fx-elements/sheets/${name}".`);
    return format.read({ base: url ?? base, url, text, json });
  } catch (error) {
    const name = source === json ? 'object' : `"${(source as string).replace(/^(data:.{30}).*/s, '$1…')}"`;
    throw new Error(`Sheet ${name}: ${(error as Error).message}`, { cause: error });
  }
}

/** `source` is an absolute URL or parsed JSON. `base` serves the paths of a sheet that has no folder of its own. */
export async function loadSheet(source: string | object, base: string, formats: ReadonlyMap<string, SheetFormat>): Promise<Sheet> {
  const open = (key: string | object): Promise<SheetPart> => {
    const isUrl = typeof key === 'string';
    let loading = isUrl ? byUrl.get(key)?.deref() : byObject.get(key);
    if (!loading) {
      loading = read(key, base, formats);
      loading.then((part) => byObject.set(part, loading!), () => isUrl ? byUrl.delete(key) : byObject.delete(key));
      if (isUrl) {
        byUrl.set(key, new WeakRef(loading));
        unused.register(loading, key);
      } else {
        byObject.set(key, loading);
      }
    }
    return loading;
  };
  const part = await open(source);
  return part.join?.(open) ?? part;
}

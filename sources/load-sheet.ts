import { download } from './download.js';
import { sharedLoad } from './load-cache.js';
import { quoteUrl, requestInit, requestKey } from './request.js';
import type {
  LoadedSheet,
  SheetFile,
  SheetFiles,
  SheetFormats,
  SheetPart,
} from './sheet-format.js';

const MAX_MEGABYTES = 32;
/** Also JSON under a comment or a code fence, so that the error names that. */
const MEANT_AS_JSON = /^(\{|(\/[/*]|```)[^{]*\{\s*")/;

/** What tells the JSON formats apart. */
interface Marks {
  textures?: unknown;
  frames?: Record<string, { duration?: unknown } | null>;
  animations?: unknown;
  meta?: { frameTags?: unknown };
}

export interface SheetRequest {
  files?: SheetFiles;
  referrerPolicy?: string;
  signal?: AbortSignal;
  /** Gets each file as it is cached. */
  onPart?(part: SheetPart): void;
}

const byObject = new WeakMap<object, Promise<SheetPart>>();

/** Unlike `blob.text()`, a `FileReader` heeds a UTF-16 byte-order mark. */
function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as Error;
    throw new Error(`it is cut off or not valid JSON (${message}). Export it again.`, { cause });
  }
}

export async function fetchFile(
  requested: string,
  base: string,
  init?: RequestInit,
): Promise<SheetFile> {
  const { blob, url } = await download(requested, MAX_MEGABYTES, init);
  const text = (await textOf(blob)).trim();
  if (!text) throw new Error('it is empty. Export it again.');
  const json = MEANT_AS_JSON.test(text) ? parseJson(text) : undefined;
  return /^(data|blob):/.test(url) ? { base, text, json } : { base: url, url, text, json };
}

function isAseprite({ frames = {}, animations, meta }: Marks): boolean {
  return Boolean(meta?.frameTags || (!animations && Object.values(frames)[0]?.duration));
}

function formatOf(file: SheetFile): string {
  const json = file.json as Marks | undefined;
  if (json?.textures) return 'phaser';
  if (json?.frames) return isAseprite(json) ? 'aseprite' : 'texturepacker';
  if (/^bplist|<plist/.test(file.text)) return 'cocos';
  if (/<TextureAtlas/i.test(file.text)) return 'starling';
  if (/^[ \t]*(xy|bounds|size)[ \t]*:[ \t]*\d/im.test(file.text)) return 'libgdx';
  throw new Error(
    'its format is unknown. Use a JSON, plist, XML or .atlas sprite sheet, in UTF-8.',
  );
}

export async function read(file: SheetFile, formats: SheetFormats): Promise<SheetPart> {
  const name = formatOf(file);
  const format = await formats.get(name);
  if (!format?.read) {
    throw new Error(`its format is not loaded. Import "fx-elements/sheets/${name}".`);
  }
  return format.read(file);
}

function blame(name: string, cause: unknown): never {
  throw new Error(`Sheet ${name}: ${(cause as Error).message}`, { cause });
}

async function openUrl(
  url: string,
  base: string,
  formats: SheetFormats,
  { referrerPolicy, signal, onPart }: SheetRequest,
): Promise<SheetPart> {
  const open = (shared: AbortSignal): Promise<SheetPart> =>
    fetchFile(url, base, { ...requestInit({ referrerPolicy }), signal: shared })
      .then((file) => read(file, formats))
      .catch((error) => blame(quoteUrl(url), error));
  const part = await sharedLoad(`sheet ${requestKey(url, { referrerPolicy })}`, open).result(
    signal,
  );
  onPart?.(part);
  return part;
}

function openObject(json: object, base: string, formats: SheetFormats): Promise<SheetPart> {
  const opening =
    byObject.get(json) ??
    read({ base, text: '', json }, formats).catch((error) => {
      byObject.delete(json);
      blame('object', error);
    });
  byObject.set(json, opening);
  return opening;
}

/**
 * `source` is an absolute URL or parsed JSON. `base` serves the paths of a sheet that has no folder
 * of its own.
 */
export async function loadSheet(
  source: string | object,
  base: string,
  formats: SheetFormats,
  request: SheetRequest = {},
): Promise<LoadedSheet> {
  const { files } = request;
  const part =
    typeof source === 'string'
      ? await openUrl(source, base, formats, request)
      : await openObject(source, base, formats);
  const openLink = (link: string): Promise<SheetPart> => {
    const relocated = files && part.relocate?.(link, files);
    return openUrl(relocated ? new URL(relocated, base).href : link, base, formats, request);
  };
  return part.join?.(openLink) ?? part;
}

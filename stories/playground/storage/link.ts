// A work as the fragment of a URL, which no server sees: `#look=VERSION.DATA`.
import type { OwnFile, Work } from '../model/look.js';
import { checkVersion, fields, list, readFile, readLook, text, VERSION } from './read-work.js';

const PREFIX = '#look=';
export const MAX_LINKED_BYTES = 64_000;
const MAX_LINKED_FILES = 200;
/** Of the fragment, and of the JSON that it unpacks to. */
const MAX_LENGTH = 1_000_000;

const TOO_LARGE = 'it is too large.';

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Stops as soon as the text proves too large: a few bytes can unpack to gigabytes. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      length += chunk.length;
      if (length > MAX_LENGTH) stream.error();
      else stream.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(limit)).text().catch((cause) => {
    throw length > MAX_LENGTH ? new RangeError(TOO_LARGE, { cause }) : cause;
  });
}

async function unpack(data: string): Promise<unknown> {
  if (data.length > MAX_LENGTH) throw new RangeError(TOO_LARGE);
  try {
    return JSON.parse(await inflate(fromBase64Url(data)));
  } catch (cause) {
    if (cause instanceof RangeError) throw cause;
    throw new Error('it is cut off or damaged. Ask for the whole of it.', { cause });
  }
}

function readLinkedFile(value: unknown): OwnFile {
  const file = fields(value, 'file');
  return readFile({ ...file, bytes: fromBase64Url(text(file.bytes, 'file', MAX_LENGTH)) });
}

export function fitInLink(files: readonly OwnFile[]): boolean {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  return size <= MAX_LINKED_BYTES && files.length <= MAX_LINKED_FILES;
}

export async function writeFragment({ look, files }: Work): Promise<string> {
  const linked = files.map((file) => ({ ...file, bytes: toBase64Url(file.bytes) }));
  const json = new Blob([JSON.stringify({ look, files: linked })]);
  if (json.size > MAX_LENGTH) throw new RangeError(TOO_LARGE);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  return `${PREFIX}${VERSION}.${toBase64Url(new Uint8Array(await packed.arrayBuffer()))}`;
}

export function holdsLook(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** What follows the data is ignored, as the full stop of a sentence is often copied with a link. */
export async function readFragment(fragment: string): Promise<Work> {
  const [, version, data] = /^(\d*)\.?([\w-]*)/.exec(fragment.slice(PREFIX.length))!;
  checkVersion(Number(version));
  const content = fields(await unpack(data), 'link');
  const files = list(content.files, 'files', MAX_LINKED_FILES).map(readLinkedFile);
  if (!fitInLink(files)) throw new RangeError(TOO_LARGE);
  return { look: readLook(content.look, Number(version)), files };
}

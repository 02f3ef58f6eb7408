// The only way from a file's name to a URL. A name that is neither the user's nor a sample has none.
import type { OwnFile } from '../model/look.js';
import { SAMPLE_FILES } from '../model/samples.js';

const urls = new WeakMap<OwnFile, string>();
/** Undo can bring a file back, so its URL lasts for as long as anything holds the file. */
const revoker = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

export function objectUrl(file: OwnFile): string {
  if (!urls.has(file)) {
    const url = URL.createObjectURL(new Blob([file.bytes], { type: file.type }));
    urls.set(file, url);
    revoker.register(file, url);
  }
  return urls.get(file)!;
}

export function urlOf(name: string, files: readonly OwnFile[]): string | undefined {
  if (SAMPLE_FILES.includes(name)) return new URL(name, document.baseURI).href;
  const file = files.find((own) => own.name === name);
  return file && objectUrl(file);
}

/** A name without the samples' folder. */
export function baseName(name: string): string {
  return name.split('/').at(-1)!;
}

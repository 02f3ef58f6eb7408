import { objectUrl } from '../files/urls.js';
import type { OwnFile } from '../model/look.js';

/** An element's message, with the names that the user knows for the shader and for `blob:` URLs. */
export function inUsersTerms(error: Error | null, files: readonly OwnFile[]): string {
  const message = error?.message.replace(/^<fx-shader[^>]*>/, 'Your shader') ?? '';
  return files.reduce((text, file) => text.replaceAll(objectUrl(file), () => file.name), message);
}

import type { Attributes } from '../support/samples.js';

/** What is shown, as attributes: `live` for the page and `written` for the markup to copy. They differ for a user's files. */
export interface Subject {
  live: Attributes;
  written: Attributes;
}

/** The subject with these files in it. An image and its sheet may come together, or one after the other. */
export function withFiles(before: Subject, files: File[]): Subject {
  const image = files.find(({ type }) => type.startsWith('image/'));
  const sheet = files.find(({ type }) => !type.startsWith('image/'));
  const own = (name: string): boolean => String(before.live[name]).startsWith('blob:');
  const after: Subject = { live: { alt: '' }, written: { alt: '' } };
  for (const [name, file, kept] of [
    ['src', image, own('src')],
    ['sheet', sheet, own('sheet') && !own('src')],
  ] as const) {
    if (file || kept) {
      after.live[name] = file ? URL.createObjectURL(file) : before.live[name];
      after.written[name] = file ? encodeURIComponent(file.name) : before.written[name];
    }
  }
  return after;
}

export function save(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

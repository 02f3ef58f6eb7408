// Chromium 156 and Firefox 153 remember that a module's URL has failed, and with it every module that
// imports it. So another try needs other URLs. See HTML, "Fetch a single module script".

const failedUrls = new Set<string>();

/**
 * A file's URL in the nth copy of its build. The bits of `copy` pick letters of the build's folder to
 * percent-encode: to a server it is the same folder, and unlike a query it reaches the file's imports.
 */
function urlInCopy(file: string, copy: number): string {
  const [folder] = file.split('/');
  const letters = [...folder].map((letter, i) =>
    (copy >> i) & 1 ? `%${letter.charCodeAt(0).toString(16)}` : letter,
  );
  return `./${letters.join('')}${file.slice(folder.length)}`;
}

/** The first copy in which none of these files has failed. Copies of the library work side by side. */
function firstSoundCopy(files: readonly string[], copies: number): number {
  for (let copy = 0; copy < copies; copy++) {
    if (!files.some((file) => failedUrls.has(urlInCopy(file, copy)))) return copy;
  }
  return 0;
}

/** A part's own file is imported directly, so a query is enough to make its URL new. */
function untried(url: string): string {
  return failedUrls.has(url) ? `${url}?retry=${failedUrls.size}` : url;
}

async function importUrl(url: string): Promise<void> {
  try {
    await import(url);
  } catch (error) {
    failedUrls.add(url);
    throw error;
  }
}

/**
 * Imports a part's own file, and requests its dependencies beside it: left to the browser, each level
 * of imports would take a round of requests. The paths start with the build's folder.
 */
export function importFiles([own, ...dependencies]: readonly string[]): Promise<unknown> {
  const copy = firstSoundCopy(dependencies, 2 ** own.indexOf('/'));
  const urls = dependencies.map((file) => urlInCopy(file, copy));
  return Promise.all([untried(urlInCopy(own, copy)), ...urls].map(importUrl));
}

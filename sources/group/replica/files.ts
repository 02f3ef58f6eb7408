// The files that styles and markup name, as `data:` URLs.
import { download } from '../../download.js';
import { sharedLoad } from '../../load-cache.js';
import { quoteUrl } from '../../request.js';
import type { Assets } from '../assets.js';

const MAX_MEGABYTES = 32;
/** A `url()` as the CSSOM writes it. Strings are matched too, so that none is looked into. */
const URL_OR_STRING = /url\("((?:[^"\\]|\\.)*)"\)|"(?:[^"\\]|\\.)*"/g;

export const BLANK_IMAGE = 'data:image/svg+xml,%3Csvg xmlns=%27http://www.w3.org/2000/svg%27/%3E';

async function fetchBlob(url: string): Promise<Blob> {
  // The cache has what the page has loaded. It may have kept a failure too.
  const { blob } = await download(url, MAX_MEGABYTES, { cache: 'force-cache' })
    .catch(() => download(url, MAX_MEGABYTES, { cache: 'reload' }))
    .catch((error: Error) => {
      throw new Error(`${quoteUrl(url)}: ${error.message}`);
    });
  return blob;
}

async function toDataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return reader.result as string;
}

function file(
  kind: string,
  url: string,
  read: (blob: Blob) => Promise<string>,
  element: Element,
  assets: Assets,
): string | undefined {
  const key = `${kind} ${url}`;
  const load = async (): Promise<{ text: string }> => ({ text: await read(await fetchBlob(url)) });
  return assets.file(key, element, () => sharedLoad(key, load).result())?.text;
}

/** Nothing, until it has loaded. */
export function dataUrlOf(url: string, element: Element, assets: Assets): string | undefined {
  return url.startsWith('data:') ? url : file('data', url, toDataUrl, element, assets);
}

/** Nothing, until it has loaded. */
export function textOf(url: string, element: Element, assets: Assets): string | undefined {
  return file('text', url, (blob) => blob.text(), element, assets);
}

/** Replaces each `url()` in CSS by what `replace` gives for its URL. */
export function replaceUrls(css: string, replace: (url: string) => string): string {
  if (!css.includes('url(')) return css;
  return css.replace(URL_OR_STRING, (token, url?: string) => {
    if (url === undefined || url.startsWith('data:')) return token;
    return `url("${replace(url.replace(/\\(.)/g, '$1'))}")`;
  });
}

/** CSS with the images that it names put into it. One that is still loading is blank. */
export function embedImages(css: string, element: Element, assets: Assets): string {
  return replaceUrls(css, (url) => dataUrlOf(url, element, assets) ?? BLANK_IMAGE);
}
